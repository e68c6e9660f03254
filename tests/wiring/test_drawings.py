"""The drawings and the guides agree with the pin map. These need no drawing tool."""

import re
import tomllib
from pathlib import Path

import pytest

from toctoc_pi import pinmap
from wiring import draw, harness, netlist, svg, wires

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "wiring/README.md", ROOT / "docs/build.md", ROOT / "docs/untried.md"]


def labels(name):
    return svg.labels((draw.FOLDER / name).read_text(encoding="utf-8"))


def gpios(name):
    found = re.findall(r"GPIO(\d+) \(position (\d+)\)", " ".join(labels(name)))
    return [(int(bcm), int(position)) for bcm, position in found]


def test_the_header_pictures_and_sketches_are_fresh():
    assert draw.stale(draw.plain()) == []


def test_moving_a_pin_makes_both_header_pictures_stale(monkeypatch):
    monkeypatch.setattr(pinmap, "BUTTONS", (21, *pinmap.BUTTONS[1:]))
    assert draw.stale(draw.plain()) == ["header-starter.svg", "header-full.svg"]


def test_the_header_is_the_one_that_gpiozero_knows():
    from gpiozero.pins.mock import MockFactory

    pins = MockFactory().board_info.headers["J8"].pins
    assert [wires.carries(n) for n in range(1, 41)] == [pins[n].name for n in range(1, 41)]


@pytest.mark.parametrize("used", [wires.full(), sum(wires.starter().values(), ())])
def test_no_two_wires_share_a_position_and_none_is_on_five_volts(used):
    positions = [wire.position for wire in used]
    assert len(set(positions)) == len(positions)
    assert "5V" not in map(wires.carries, positions)


@pytest.mark.parametrize(
    ("name", "pins"),
    [
        ("button.svg", [pinmap.BUTTONS[0]] * 2),
        ("lamps.svg", pinmap.LAMPS),
        ("pad-module.svg", [pinmap.KNOCKER]),
        ("pad-front-end.svg", [pinmap.KNOCKER]),
    ],
)
def test_each_schematic_names_the_pin_maps_pins(name, pins):
    assert gpios(name) == [(bcm, pinmap.position(bcm)) for bcm in pins]


def test_the_schematic_shows_the_values_that_are_simulated():
    parts = re.findall(r"^([RC]\d) ", netlist.PATH.read_text(), re.MULTILINE)
    drawn = " ".join(labels("pad-front-end.svg")).replace(",", "")
    assert len(parts) == 10
    assert [part for part in parts if f"{part} {netlist.label(part)}" not in drawn] == []


@pytest.mark.parametrize(
    ("name", "leads"),
    [
        ("harness-starter.svg", harness.starter()),
        ("harness-story-board.svg", harness.story_board()),
    ],
)
def test_each_harness_leaves_the_header_where_the_pin_map_says(name, leads):
    drawn = re.findall(rf"{harness.PI}:(\d+):(\w+)", " ".join(labels(name)))
    positions = leads["connectors"][harness.PI]["pins"]
    assert drawn == [(str(position), wires.carries(position)) for position in positions]


def test_the_guides_table_of_wires_is_the_starter_kits():
    rows = re.findall(r"^\| (.+) \| (\w+) \| (\d+) \|$", PAGES[1].read_text("utf-8"), re.MULTILINE)
    assert rows == [
        (wire.to, wires.carries(wire.position), str(wire.position))
        for lead in wires.starter().values()
        for wire in lead
    ]


def test_the_settings_that_the_guides_show_use_the_pin_map():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    shown = [tomllib.loads(block)["pins"] for block in re.findall(r"```toml(.*?)```", text, re.S)]
    lists = [(key, pins) for table in shown for key, pins in table.items() if type(pins) is list]
    assert {key for key, _ in lists} == {"buttons", "lamps", "pads"}
    for key, pins in lists:
        assert tuple(pins) == getattr(pinmap, key.upper())[: len(pins)]


def test_the_starter_kits_prices_add_up_to_its_total():
    table = PAGES[0].read_text("utf-8").split("\n## ")[1]
    *prices, total = map(int, re.findall(r"\| \**(\d+)\** \|$", table, re.MULTILINE))
    assert sum(prices) == total


def test_every_drawing_is_linked_from_the_index():
    index = PAGES[0].read_text("utf-8")
    assert [path.name for path in draw.FOLDER.iterdir() if path.name not in index] == []
