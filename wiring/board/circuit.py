"""This module turns the layout into an ngspice circuit, with a Pi under it and leads in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from toctoc_pi import pinmap
from wiring import netlist, ngspice
from wiring.board.layout import FOLDER, parts

SEAT_SOCKETS = tuple(f"J{11 + seat}" for seat in range(len(pinmap.BUTTONS)))
DOOR, LAMP_JACK, PAD_SOCKET = "J2", "J3", "J4"
PINS = tuple(f"gpio{bcm}" for bcm in pinmap.BUTTONS + pinmap.PADS + pinmap.LAMPS)

PI_PULL_OHMS = 50e3
FUSE_OHMS = 3.0  # An MF-R025 has at most this, an hour after it has tripped.
LAMP_OHMS = {5: 100, 12: 470}  # This resistor gives a white LED 20 mA at the lamp's own voltage.

# A run has the samples of each probe, and their seconds under "time".
Run = Mapping[str, Sequence[float]]


def node(reference: str, pin: int) -> str:
    """Return ngspice's name for the net on a part's pin."""
    net = parts()[reference].nets[pin]
    return {"GND": "0", "+3V3": "vcc"}.get(net, re.sub(r"\W", "_", net).lower())


def socket(reference: str) -> list[str]:
    """Return the node on each way of a socket, from way 1."""
    return [node(reference, pin) for pin in sorted(parts()[reference].nets)]


def _part(name: str, scale: float) -> Iterator[str]:
    """Yield ngspice's lines for one part of the layout, with its value times the scale."""
    value = parts()[name].value
    pin = {number: node(name, number) for number in parts()[name].nets}
    match name.rstrip("0123456789"), value:
        case (("R" | "C"), _):
            yield f"{name} {pin[1]} {pin[2]} {{{value}*{scale}}}"
        case "RN", _:
            yield from (f"{name}_{n} {pin[1]} {pin[n]} {{{value}*{scale}}}" for n in range(2, 10))
        case "RV", _:
            yield f"{name}a {pin[3]} {pin[2]} 1\n{name}b {pin[2]} {pin[1]} {value}"
        case "F", _:
            yield f"R{name} {pin[1]} {pin[2]} {FUSE_OHMS * scale}"
        case "D", "1N4148":
            yield f"X{name} {pin[2]} {pin[1]} signal ease={scale}"
        case "D", _:
            model = {"3V9": "zener", "1N5819": "schottky", "red": "red"}[value]
            yield f"{name} {pin[2]} {pin[1]} {model}"
        case "U", "LM393":
            yield f"X{name}a {pin[3]} {pin[2]} {pin[1]} lm393"
            yield f"X{name}b {pin[5]} {pin[6]} {pin[7]} lm393"
        case "U", "ULN2803A":
            for n in range(1, 9):
                yield f"X{name}_{n} {pin[n]} {pin[19 - n]} {pin[10]} darlington"
        case "J", _:
            pass
        case _:
            raise KeyError(f"{name}, a {value}, has no model. Add one to {Path(__file__).name}.")


def pi(lamps: str = "0", pull_ohms: float = PI_PULL_OHMS, volts: float = 3.3) -> str:
    """A Pi pulls its inputs up, and drives all lamp pins as the source `lamps` says.

    Its protection diodes are left out, so that they cannot hide an overvoltage.
    """
    lines = [f"Vpi vcc 0 {volts}", f"Vdrive drive 0 {lamps}"]
    lines += [f"Rpi{bcm} vcc gpio{bcm} {pull_ohms}" for bcm in pinmap.BUTTONS + pinmap.PADS]
    lines += [f"Rpi{bcm} drive gpio{bcm} 50" for bcm in pinmap.LAMPS]
    return "\n".join(lines + [f"Cpi{pin} {pin} 0 10p" for pin in PINS])


def supply(volts: float) -> str:
    return f"Vlamps {node(LAMP_JACK, 1)} {node(LAMP_JACK, 2)} {volts}"


def button(
    name: str, contacts: Sequence[str], press: str = "0", lamp_volts: int = 12, metres: float = 3
) -> str:
    """A lit button has its lamp +, NO, COM and lamp - on these nodes, through a four-core lead.

    The switch is closed while the source `press` is at 1. The lamp's current is i(v<name>).
    """
    plus, no, com, minus = blades = [f"{name}_{n}" for n in range(4)]
    lines = [
        f"R{blade} {contact} {blade} {0.14 * metres}"
        for contact, blade in zip(contacts, blades, strict=True)
    ]
    lines += [f"C{a}{b} {a} {b} {60 * metres}p" for a, b in combinations(blades, 2)]
    lines += [
        f"V{name}_press {name}_press 0 {press}",
        f"S{name} {no} {com} {name}_press 0 contact",
        f"V{name} {plus} {name}_lamp 0",
        f"R{name} {name}_lamp {name}_anode {LAMP_OHMS[lamp_volts]}",
        f"D{name} {name}_anode {minus} white",
    ]
    return "\n".join(lines)


def simulate(
    around: Sequence[str],
    stop_s: float,
    probes: Sequence[str] = (),
    scales: Mapping[str, float] | None = None,
) -> Run:
    """The board runs with `around` connected, and with the values of some parts scaled.

    Every pin of the Pi is probed, as "gpio5" and so on.
    """
    scales = scales or {}
    if unknown := scales.keys() - parts().keys():
        raise KeyError(f"The layout has no part {', '.join(sorted(unknown))}.")
    names = [*PINS, *probes]
    deck = [
        (FOLDER / "models.cir").read_text(),
        *netlist.models(),
        *(line for name in parts() for line in _part(name, scales.get(name, 1))),
        *around,
        ".options method=gear rshunt=1e12 cshunt=1e-13",
    ]
    columns = ngspice.transient("\n".join(deck), stop_s / 1000, stop_s, names)
    return dict(zip(["time", *names], columns, strict=True))
