"""The starter kit's leads and the story board's, as WireViz harnesses."""

from collections.abc import Sequence
from typing import Any

from toctoc_pi import pinmap
from toctoc_pi.rules.cards import CHARACTERS
from wiring import wires

Harness = dict[str, Any]

PI = "Raspberry Pi"


def starter() -> Harness:
    leads = wires.starter()
    harness = _around_pi([wire.position for lead in leads.values() for wire in lead])
    module = [wire.position for wire in leads.pop("Pad module")]
    for name, lead in leads.items():
        _add(harness, name, "arcade button, spade terminals", ["NO", "COM"])
        _join(harness, f"{name} lead", (PI, [w.position for w in lead]), (name, [1, 2]), "WH BK", 2)
    _add(harness, "Pad module", "in the Pi's box", ["VCC", "DO", "GND", "piezo +", "piezo -"])
    _join(harness, "Jumper wires", (PI, module), ("Pad module", [1, 2, 3]), "RD GN BK", 0.2)
    harness["cables"]["Jumper wires"]["notes"] = "1 kΩ in the DO wire"
    _add(harness, "Door", "27 mm piezo disc", ["white centre", "brass rim"])
    _join(harness, "Door lead", ("Pad module", [4, 5]), ("Door", [1, 2]), "RD BK", 3)
    harness["cables"]["Door lead"]["notes"] = "shielded: the shield is wire 2"
    return harness


def story_board() -> Harness:
    power, _, ground = (wire.position for wire in wires.starter()["Pad module"])
    positions = [power, ground, *map(pinmap.position, pinmap.PADS)]
    harness = _around_pi(positions)
    pads = range(1, len(pinmap.PADS) + 1)
    labels = ["3.3 V", "GND", *(f"out {n}" for n in pads)]
    outputs = list(range(1, len(labels) + 1))
    labels += [f"piezo {n} {sign}" for n in pads for sign in "+-"]
    _add(harness, "Five front ends", "experimental; in the Pi's box", labels)
    colours = "RD BK GN BU YE OG VT"
    _join(harness, "Short wires", (PI, positions), ("Five front ends", outputs), colours, 0.2)
    for n, character in zip(pads, CHARACTERS, strict=True):
        name, first = f"Pad {n} ({character})", labels.index(f"piezo {n} +") + 1
        _add(harness, name, "27 mm piezo disc", ["white centre", "brass rim"])
        ends = ("Five front ends", [first, first + 1])
        _join(harness, f"Shielded lead {n}", ends, (name, [1, 2]), "RD BK", 3)
    return harness


def source(harness: Harness) -> str:
    """The harness as WireViz's own input."""
    import yaml

    body: str = yaml.safe_dump(
        harness, sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    return f"# Made from the pin map by `python -m wiring.draw`.\n{body}"


def picture(harness: Harness) -> str:
    from wireviz.wireviz import parse

    drawn: str = parse(source(harness), return_types="svg", output_name="harness")
    return drawn


def _around_pi(positions: Sequence[int]) -> Harness:
    header = {
        "type": "40-pin header",
        "pins": list(positions),
        "pinlabels": [wires.carries(position) for position in positions],
        "show_pincount": False,
    }
    options = {"fontname": "DejaVu Sans"}
    return {"options": options, "connectors": {PI: header}, "cables": {}, "connections": []}


def _add(harness: Harness, name: str, kind: str, labels: list[str]) -> None:
    harness["connectors"][name] = {"type": kind, "pinlabels": labels, "show_pincount": False}


def _join(
    harness: Harness,
    cable: str,
    start: tuple[str, list[int]],
    end: tuple[str, list[int]],
    colours: str,
    metres: float,
) -> None:
    harness["cables"][cable] = {"colors": colours.split(), "length": metres}
    cores = list(range(1, len(start[1]) + 1))
    harness["connections"].append([dict([start]), {cable: cores}, dict([end])])
