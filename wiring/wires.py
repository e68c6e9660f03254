"""What goes to each position of the header, worked out from the pin map."""

from typing import NamedTuple

from toctoc_pi import pinmap
from toctoc_pi.cast import SEATS
from toctoc_pi.rules.cards import CHARACTERS

STARTER_PLAYERS = 3

GROUND_COLOUR, POWER_COLOUR, PAD_COLOUR, LAMP_COLOUR = "#33303A", "#D9382E", "#0E8F8A", "#C99700"


class Wire(NamedTuple):
    position: int
    to: str
    colour: str


def carries(position: int) -> str:
    """A position's name, as a screw-terminal board prints it."""
    signal = pinmap.HEADER[position - 1]
    return f"GPIO{signal}" if isinstance(signal, int) else signal


def named(bcm: int) -> str:
    return f"GPIO{bcm} (position {pinmap.position(bcm)})"


def starter() -> dict[str, tuple[Wire, ...]]:
    """The wires of each lead of the cheapest kit. Each has a ground of its own, close by."""
    grounds = _positions("GND")

    def ground(near: Wire, to: str) -> Wire:
        position = min(grounds, key=lambda position: abs(position - near.position))
        grounds.remove(position)
        return Wire(position, to, GROUND_COLOUR)

    leads: dict[str, tuple[Wire, ...]] = {}
    for number, signal in enumerate(_buttons()[:STARTER_PLAYERS], 1):
        leads[f"Button {number}"] = (signal, ground(signal, f"button {number}, ground"))
    power = Wire(_positions("3V3")[-1], "pad module, VCC (3.3 V)", POWER_COLOUR)
    knocks = Wire(pinmap.position(pinmap.KNOCKER), "pad module, DO, through 1 kΩ", PAD_COLOUR)
    leads["Pad module"] = (power, knocks, ground(power, "pad module, GND"))
    return leads


def full() -> list[Wire]:
    """Every wire that the kit can use."""
    pads = [
        Wire(
            pinmap.position(bcm),
            f"{'knock pad, or ' if bcm == pinmap.KNOCKER else ''}story pad {number} ({character})",
            PAD_COLOUR,
        )
        for number, (bcm, character) in enumerate(zip(pinmap.PADS, CHARACTERS, strict=True), 1)
    ]
    lamps = [
        Wire(pinmap.position(bcm), f"lamp {number}, through the driver", LAMP_COLOUR)
        for number, bcm in enumerate(pinmap.LAMPS, 1)
    ]
    grounds = [Wire(at, "ground, for anything", GROUND_COLOUR) for at in _positions("GND")]
    power = [Wire(at, "3.3 V for the pads' circuits", POWER_COLOUR) for at in _positions("3V3")]
    return [*_buttons(), *pads, *lamps, *grounds, *power]


def _buttons() -> list[Wire]:
    return [
        Wire(pinmap.position(bcm), f"button {number} ({seat.name})", seat.colour)
        for number, (bcm, seat) in enumerate(zip(pinmap.BUTTONS, SEATS, strict=True), 1)
    ]


def _positions(supply: str) -> list[int]:
    return [position for position, signal in enumerate(pinmap.HEADER, 1) if signal == supply]
