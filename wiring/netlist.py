"""Reads and varies frontend.cir, so that the simulation and the schematic share its values."""

import re
from collections.abc import Mapping
from pathlib import Path

PATH = Path(__file__).with_name("frontend.cir")

_PREFIXES = {"p": 1e-12, "n": 1e-9, "": 1.0, "k": 1e3}
_PART = re.compile(r"^([RC]\w+) (\w+) (\w+) ([\d.]+)([pnk]?)$", re.MULTILINE)


def resistors() -> dict[str, tuple[str, str]]:
    """The two nodes of each resistor that is a real part."""
    parts = _PART.findall(PATH.read_text())
    return {name: (a, b) for name, a, b, *_ in parts if re.match(r"RV?\d", name)}


def models() -> list[str]:
    """Return the zener's and the comparator's models, which the board's circuit also uses."""
    return re.findall(r"^\.model.*?$|^\.subckt.*?^\.ends", PATH.read_text(), re.M | re.S)


def value(name: str) -> float:
    """A part's value in ohms or farads."""
    number, prefix = _written(name)
    return float(number) * _PREFIXES[prefix]


def label(name: str) -> str:
    """A part's value as a shop writes it."""
    number, prefix = _written(name)
    return f"{number} {prefix}{'Ω' if name.startswith('R') else 'F'}"


def varied(changes: Mapping[str, float | None]) -> str:
    """The netlist with other values for some parts. None leaves a part out."""
    text = PATH.read_text()
    for name, new in changes.items():
        line = "" if new is None else rf"\1 {new:g}"
        text, found = re.subn(rf"^({name} \w+ \w+) \S+$", line, text, flags=re.MULTILINE)
        if not found:
            raise KeyError(f"{PATH.name} has no part {name}")
    return text


def _written(name: str) -> tuple[str, str]:
    return {part[0]: (part[3], part[4]) for part in _PART.findall(PATH.read_text())}[name]
