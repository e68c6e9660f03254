"""Knocks on the front end in ngspice. `python -m wiring.frontend` prints the worst figures."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from toctoc_pi.messages import KNOCKER, Edge
from wiring import netlist, ngspice

NODES = ("disc", "wiper", "clamp", "minus", "plus", "out", "pin", "vcc")
SPIKE_VOLTS = 90

# A Pi's input is surely low under the first and surely high over the second.
PIN_LOW_VOLTS, PIN_HIGH_VOLTS = 0.8, 2.0

# The least and the most that each figure may be, from the parts' data sheets.
RATINGS = {
    "GPIO pin, V": (0.0, 3.3),
    "GPIO pin, mA": (-16.0, 16.0),
    "LM393 input, V": (-0.3, 36.0),
    "LM393 output, V": (0.0, 36.0),
    "zener, mW": (0.0, 500.0),
    "trimmer, mW": (0.0, 250.0),
    "any resistor, mW": (0.0, 250.0),
    "any resistor, V": (-200.0, 200.0),
    "any capacitor, V": (0.0, 16.0),
}

# 5% resistors, each wrong in the way that brings most of a spike to the comparator.
WORST_RESISTORS = {
    name: netlist.value(name) * error for name, error in (("R1", 0.95), ("R2", 0.95), ("R3", 1.05))
}
PIN_DRIVEN_HIGH = {"Rpull": 30.0}


@dataclass(frozen=True)
class Run:
    """One simulation: the volts of each node at each moment, and the values that were changed."""

    seconds: Sequence[float]
    volts: Mapping[str, Sequence[float]]
    changes: Mapping[str, float | None]

    def across(self, resistor: str) -> list[float]:
        a, b = (self.volts[node] for node in netlist.resistors()[resistor])
        return [one - other for one, other in zip(a, b, strict=True)]

    def milliamps(self, resistor: str) -> list[float]:
        ohms = self.changes.get(resistor) or netlist.value(resistor)
        return [1000 * volts / ohms for volts in self.across(resistor)]

    def milliwatts(self, resistor: str) -> list[float]:
        return [v * i for v, i in zip(self.across(resistor), self.milliamps(resistor), strict=True)]


def spike(volts: float, width_s: float) -> str:
    """A square spike from a source that nothing can load, which is harsher than any disc."""
    return f"Vknock disc 0 PULSE(0 {volts} 1m 1u 1u {width_s} 1)"


def rings(volts: float, at_s: Iterable[float], hertz: float = 400, decay_s: float = 0.008) -> str:
    """Knocks as dying sine waves, from a disc of 20 nF. Negative volts swing down first."""
    waves = [
        f"Vknock{n} k{n + 1} k{n} SIN(0 {volts} {hertz} {start_s} {1 / decay_s})"
        for n, start_s in enumerate(at_s)
    ]
    return "\n".join(["Vbase k0 0 0", *waves, f"Cdisc k{len(waves)} disc 20n"])


def trimmer(share: float) -> dict[str, float]:
    """The trimmer turned to this share of full sensitivity."""
    ohms = netlist.value("RV1b")
    return {"RV1a": max(1, ohms * (1 - share)), "RV1b": max(1, ohms * share)}


def simulate(source: str, stop_s: float, changes: Mapping[str, float | None] | None = None) -> Run:
    changes = changes or {}
    circuit, probes = f"{netlist.varied(changes)}\n{source}", (f"v({node})" for node in NODES)
    seconds, *columns = ngspice.transient(circuit, "20u", stop_s, probes)
    volts = {"0": [0.0] * len(seconds), **dict(zip(NODES, columns, strict=True))}
    return Run(seconds, volts, changes)


def edges(run: Run) -> list[Edge]:
    """What the Pi would report of this run. The pin is low while the pad rings."""
    found, ringing = [], False
    for seconds, volts in zip(run.seconds, run.volts["pin"], strict=True):
        if volts > PIN_HIGH_VOLTS if ringing else volts < PIN_LOW_VOLTS:
            ringing = not ringing
            found.append(Edge(round(seconds * 1e6), KNOCKER, int(ringing)))
    return found


def stresses(run: Run) -> dict[str, tuple[float, float]]:
    """The least and the most of each figure in RATINGS."""
    fixed = [name for name in netlist.resistors() if not name.startswith("RV")]
    clamp = zip(run.volts["clamp"], run.milliamps("R1"), run.milliamps("R2"), strict=True)
    halves = zip(run.milliwatts("RV1a"), run.milliwatts("RV1b"), strict=True)
    figures = {
        "GPIO pin, V": run.volts["pin"],
        "GPIO pin, mA": run.milliamps("R7"),
        "LM393 input, V": [*run.volts["minus"], *run.volts["plus"]],
        "LM393 output, V": run.volts["out"],
        "zener, mW": [abs(volts * (into - onward)) for volts, into, onward in clamp],
        "trimmer, mW": [upper + lower for upper, lower in halves],
        "any resistor, mW": [power for name in fixed for power in run.milliwatts(name)],
        "any resistor, V": [volts for name in fixed for volts in run.across(name)],
        "any capacitor, V": [*run.volts["plus"], *run.volts["out"], *run.volts["vcc"]],
    }
    return {name: (min(values), max(values)) for name, values in figures.items()}


def overstressed(run: Run) -> list[str]:
    """The figures that left their ratings by more than the solver's rounding."""
    return [
        name
        for name, (least, most) in stresses(run).items()
        if round(least, 4) < RATINGS[name][0] or round(most, 4) > RATINGS[name][1]
    ]


def hard_knocks() -> Iterator[tuple[str, Mapping[str, float]]]:
    """Each source, with each state of the circuit, that the front end must survive."""
    states = (trimmer(1), trimmer(0.5), trimmer(0), WORST_RESISTORS, PIN_DRIVEN_HIGH)
    for volts, changes in product((SPIKE_VOLTS, -SPIKE_VOLTS), states):
        for source in (spike(volts, 10e-6), spike(volts, 5e-3), rings(volts, [0.001], 2000)):
            yield source, changes


@cache
def hard_knock_runs() -> list[Run]:
    return [simulate(source, 0.02, changes) for source, changes in hard_knocks()]


def figures() -> str:
    """Return the table that the README holds."""
    found = [stresses(run) for run in hard_knock_runs()]
    rows = [f"| over {len(found)} runs | least | most | allowed |", "|---|---|---|---|"]
    for name, (low, high) in RATINGS.items():
        least, most = min(run[name][0] for run in found), max(run[name][1] for run in found)
        rows.append(f"| {name} | {least:z.2f} | {most:z.2f} | {low:g} to {high:g} |")
    return "\n".join(rows)


if __name__ == "__main__":
    print(figures())
