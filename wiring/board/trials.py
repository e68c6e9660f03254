"""These are the board's trials in ngspice. `python -m wiring.board.trials` prints the figures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, permutations, product

from toctoc_pi import pinmap
from wiring.board.circuit import (
    DOOR,
    PAD_SOCKET,
    PINS,
    SEAT_SOCKETS,
    Run,
    button,
    pi,
    simulate,
    socket,
    supply,
)
from wiring.frontend import PIN_HIGH_VOLTS, PIN_LOW_VOLTS, SPIKE_VOLTS

HIGH_SUPPLY_VOLTS = 13.2  # a 12 V supply, 10% high
SEAT_PINS = tuple(f"gpio{bcm}" for bcm in pinmap.BUTTONS)

_PRESS_S, _RELEASE_S = 10e-6, 300e-6
# Together these pass through all four states of a switch and its lamp.
_BLINK = "PULSE(0 3.3 0.5m 100n 100n 1m 2m)"
_SLAP = "PULSE(0 1 1m 100n 100n 1m 1)"


@dataclass(frozen=True)
class Press:
    """What one seat's pin does when its button is pressed and released.

    A Pi sees the press between `soonest_us` and `latest_us`, by its pin's threshold. A delay is
    None if the pin never passes that threshold.
    """

    soonest_us: float | None
    latest_us: float | None
    held_volts: float
    release_us: float | None


@dataclass(frozen=True)
class Lamps:
    """Eight lamps that blink together give these figures."""

    lit_ma: Sequence[float]
    dark_ma: float
    fuse_ma: float
    pin_ma: float
    lowest_seat_volts: float


def crossing_us(run: Run, pin: str, volts: float, after_s: float) -> float | None:
    """Return how long after a moment the pin first passes a voltage, either way."""
    samples = list(zip(run["time"], run[pin], strict=True))
    for (t0, v0), (t1, v1) in pairwise(samples):
        if t1 > after_s and (v0 < volts) != (v1 < volts):
            return (t0 + (t1 - t0) * (volts - v0) / (v1 - v0) - after_s) * 1e6
    return None


def _seats(press: str = "0", lamp_volts: int = 12, metres: float = 3) -> list[str]:
    return [button(name, socket(name), press, lamp_volts, metres) for name in SEAT_SOCKETS]


def press(scales: Mapping[str, float], pull_ohms: float, metres: float) -> list[Press]:
    """All eight buttons are pressed at once."""
    slap = f"PULSE(0 1 {_PRESS_S} 10n 10n {_RELEASE_S - _PRESS_S} 1)"
    run = simulate([pi(pull_ohms=pull_ohms), *_seats(slap, metres=metres)], 1e-3, scales=scales)
    return [
        Press(
            crossing_us(run, pin, PIN_HIGH_VOLTS, _PRESS_S),
            crossing_us(run, pin, PIN_LOW_VOLTS, _PRESS_S),
            min(run[pin]),
            crossing_us(run, pin, PIN_HIGH_VOLTS, _RELEASE_S),
        )
        for pin in SEAT_PINS
    ]


@cache
def presses_at_every_corner() -> list[Press]:
    """Each tolerance is taken at both ends, in every combination."""
    resistor = (0.95, 1.05)
    capacitor = (0.9 * 0.85, 1.1 * 1.15)  # X7R drifts by up to 15% beyond its 10%.
    diode = (1 / 6, 6)
    pull_ups = ((0.98, 33e3), (1.02, 73e3))  # These are the network's scale and the Pi's own.
    found = []
    for r, c, d, (network, pull_ohms), metres in product(
        resistor, capacitor, diode, pull_ups, (0.5, 10)
    ):
        kinds = (("R", r), ("C", c), ("D", d))
        scales = {f"{kind}{name[1:]}": scale for name in SEAT_SOCKETS for kind, scale in kinds}
        found += press(scales | {"RN1": network}, pull_ohms, metres)
    return found


@cache
def lamps(lamp_volts: int, supply_volts: float) -> Lamps:
    """The lamps blink on leads of 10 m, whose cores couple each lamp to its switch."""
    currents = [f"i(v{name.lower()})" for name in SEAT_SOCKETS]
    around = [pi(_BLINK), supply(supply_volts), *_seats("0", lamp_volts, 10)]
    run = simulate(around, 4.4e-3, [*currents, "i(vlamps)", "i(vdrive)"])
    lit = next(n for n, seconds in enumerate(run["time"]) if seconds > 3.4e-3)
    return Lamps(
        lit_ma=[1000 * run[current][lit] for current in currents],
        dark_ma=max(abs(1000 * run[current][-1]) for current in currents),
        fuse_ma=-1000 * run["i(vlamps)"][lit],
        pin_ma=-1000 * run["i(vdrive)"][lit] / len(pinmap.LAMPS),
        lowest_seat_volts=min(min(run[pin]) for pin in SEAT_PINS),
    )


def mistakes() -> dict[str, list[list[str]]]:
    """Return what is connected to the board, in each case of each kind of mistake."""
    running = [pi(_BLINK), supply(HIGH_SUPPLY_VOLTS)]
    pads, (core, shield) = socket(PAD_SOCKET), socket(DOOR)
    fours = [pads[first : first + 4] for first in range(len(pads) - 3)]
    seat, *others = SEAT_SOCKETS
    return {
        "a seat's four wires in any order": [
            [*running, button("lead", order, _SLAP)] for order in permutations(socket(seat))
        ],
        "lamp + on the switch at each other seat": [
            [*running, button("lead", [minus, no, plus, com], _SLAP)]
            for plus, no, com, minus in map(socket, others)
        ],
        "a seat's plug anywhere in the story pads' socket": [
            [*running, button("lead", four[::way], _SLAP)] for four in fours for way in (1, -1)
        ],
        "the lamps' supply in the door's terminal, either way": [
            [pi(), f"Vwrong {core} {shield} PULSE(0 {sign * HIGH_SUPPLY_VOLTS} 0.5m 1u 1u 1 2)"]
            for sign in (1, -1)
        ],
        "a reversed lamp supply": [[pi(_BLINK), supply(-HIGH_SUPPLY_VOLTS), *_seats(_SLAP)]],
    }


def pin_range_volts(around: Sequence[str]) -> tuple[float, float]:
    """Return the least and the most that any pin of the Pi sees."""
    run = simulate(around, 3e-3)
    return min(min(run[pin]) for pin in PINS), max(max(run[pin]) for pin in PINS)


@cache
def mistake_range_volts(mistake: str) -> tuple[float, float]:
    return _widest(map(pin_range_volts, mistakes()[mistake]))


def _widest(ranges: Iterable[tuple[float, float]]) -> tuple[float, float]:
    least, most = zip(*ranges, strict=True)
    return min(least), max(most)


def disc(volts: float, ways: Sequence[str], hertz: float = 400) -> str:
    """Return a bare piezo of 20 nF between two nodes, which is knocked after 1 ms."""
    centre, rim = ways
    return f"Vknock knock {rim} SIN(0 {volts} {hertz} 1m 125)\nCdisc knock {centre} 20n"


@cache
def hard_knock_range_volts(centre: str, rim: str) -> tuple[float, float]:
    """Return what the pins see of the hardest knock, of either sign, on a disc between two ways."""
    knocks = (disc(sign * SPIKE_VOLTS, (centre, rim), 2000) for sign in (1, -1))
    return _widest(pin_range_volts([pi(), knock]) for knock in knocks)


def disc_places() -> dict[str, list[str]]:
    """Return the two ways of each socket where a bare piezo might be put, rightly or not."""
    pads = socket(PAD_SOCKET)
    return {
        "the door's terminal": socket(DOOR),
        "a seat's socket": socket(SEAT_SOCKETS[0])[1:3],
        "the story pads' socket": [pads[1], pads[-1]],
    }


def knock_light(volts: float) -> tuple[float, float]:
    """Return the light's peak in mA, and for how many ms it is over 1 mA, after a knock."""
    run = simulate([pi(), disc(volts, socket(DOOR)), ".save all @r10[i]"], 0.06, ["@r10[i]"])
    milliamps = [abs(1000 * amps) for amps in run["@r10[i]"]]
    steps = zip(run["time"], run["time"][1:], milliamps, strict=False)
    return max(milliamps), 1000 * sum(t1 - t0 for t0, t1, ma in steps if ma > 1)


def figures() -> str:
    """Return the table that the README holds."""
    found = presses_at_every_corner()
    soonest_us = min(each.soonest_us or 0 for each in found)
    latest_us = max(each.latest_us or float("inf") for each in found)
    release_ms = max(each.release_us or float("inf") for each in found) / 1000
    rows = {
        "a press reaches its pin after": f"{soonest_us:.0f} to {latest_us:.0f} µs",
        "so two seats differ by at most": f"{(latest_us - soonest_us) / 1000:.3f} ms",
        "a held button's pin is at most": f"{max(each.held_volts for each in found):.2f} V",
        "a release reaches its pin within": f"{release_ms:.1f} ms",
    }
    for volts in (5, 12):
        lit = lamps(volts, volts)
        rows[f"eight {volts} V lamps, rated 20 mA, draw"] = f"{min(lit.lit_ma):.0f} mA each"
    dip_volts = lamps(12, HIGH_SUPPLY_VOLTS).lowest_seat_volts
    rows["blinking lamps pull an idle button's pin down to"] = f"{dip_volts:.1f} V"
    rows["a knock of 1 V lights the light with"] = "{:.0f} mA for {:.0f} ms".format(*knock_light(1))
    for mistake in mistakes():
        rows[f"pins, with {mistake}"] = "{:z.2f} to {:.2f} V".format(*mistake_range_volts(mistake))
    for place, ways in disc_places().items():
        label = f"pins, with a {SPIKE_VOLTS} V knock on a bare piezo in {place}"
        rows[label] = "{:z.1f} to {:.1f} V".format(*hard_knock_range_volts(*ways))
    return "\n".join(
        ["| simulated | result |", "|---|---|"] + [f"| {a} | {b} |" for a, b in rows.items()]
    )


if __name__ == "__main__":
    print(figures())
