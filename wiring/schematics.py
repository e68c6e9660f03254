"""The schematics, drawn with schemdraw."""

import re
from typing import Any

import schemdraw
import schemdraw.elements as elm

from toctoc_pi import pinmap
from wiring import netlist
from wiring.wires import named

BASELINES_EM = {"central": 0.33, "hanging": 0.8, "ideographic": -0.2}


def button() -> str:
    sheet = _sheet("A button", at=(7, 4.2))
    pin = named(pinmap.BUTTONS[0]).replace(" (", "\n(")
    _note(sheet, (0.5, 3), "All that it needs")
    sheet += elm.Dot(open=True).at((-2.5, 0)).label(pin, "left")
    sheet += elm.Resistor().right().label("1 kΩ", "bottom")
    sheet += elm.Button().right().label("NO and COM", "bottom", ofst=0.25)
    sheet += elm.Ground()
    _note(sheet, (0.5, -2.2), "The Pi's own pull-up\nholds the pin high.")
    _note(sheet, (11.5, 3), "For a lead that picks up noise")
    sheet += elm.Dot(open=True).at((7.5, 0)).label(pin, "left")
    node = sheet.add(elm.Line().right(1.5).dot()).end
    sheet += elm.Resistor().up(1.9).label("10 kΩ", "bottom")
    sheet += elm.Vdd().label("3.3 V", "left")
    sheet += elm.Capacitor().at(node).down(1.9).label("10 nF", "bottom")
    sheet += elm.Ground()
    sheet += elm.Resistor().at(node).right(3.5).label("1 kΩ", "bottom")
    sheet += elm.Button().right().label("NO and COM", "bottom", ofst=0.25)
    sheet += elm.Ground()
    _note(
        sheet, (11.5, -3.6), "Put both extra parts at the Pi's end,\nand the same on every button."
    )
    return _svg(sheet)


def lamps() -> str:
    sheet = _sheet("The lamp driver", at=(3.5, 11.2))
    count = len(pinmap.LAMPS)
    pins = [elm.IcPin(name="GND", pin="9", side="bottom", anchorname="ground")]
    for n in range(count, 0, -1):
        pins.append(elm.IcPin(name=f"IN{n}", pin=str(n), side="left"))
        pins.append(elm.IcPin(name=f"OUT{n}", pin=str(19 - n), side="right"))
    chip = sheet.add(elm.Ic(pins=pins, size=(4, 9.4), pinspacing=1.1).at((0, 0)))
    _note(sheet, (2, 9.8), "ULN2803A")
    for n, bcm in enumerate(pinmap.LAMPS, 1):
        sheet += elm.Line().at(chip[f"IN{n}"]).left(0.5).dot(open=True).label(named(bcm), "left")
        sheet += elm.Line().at(chip[f"OUT{n}"]).right(1.5).label(f"lamp {n}", fontsize=11)
        anode = sheet.add(elm.LED().right(2).reverse().scale(0.8).dot()).end
    sheet += elm.Line().at(anode).toy(chip["OUT1"])
    sheet += elm.Fuse().right().label("500 mA")
    supply = sheet.add(elm.SourceV().down().toy(-1.3).reverse())
    _note(sheet, (supply.center.x + 1.8, supply.center.y), "5 V or 12 V\nsupply of\nits own")
    sheet += elm.Line().at(supply.end).tox(chip["ground"]).dot()
    sheet += elm.Line().at(chip["ground"]).toy(-1.3)
    sheet += elm.Line().tox(-1).dot(open=True).label("any GND of the Pi", "left")
    _note(
        sheet,
        (3.5, -2.7),
        "Each lamp is an LED with its resistor built in, made for the supply's voltage.",
    )
    _note(sheet, (3.5, -3.3), "The two supplies share only ground. Pin 10 stays free.")
    return _svg(sheet)


def front_end() -> str:
    sheet = _sheet("The protected front end", at=(10.5, 4))
    minus = _clamp(sheet)
    comparator = sheet.add(elm.Opamp(leads=True).right().at(minus).anchor("in1"))
    sheet += elm.Label().at(comparator.center).label("U1 LM393", ofst=(0.2, 1.5))
    for anchor, number, dy in (("in1", "2", 0.25), ("in2", "3", 0.25), ("out", "1", 0.25)):
        x, y = comparator[anchor]
        _note(sheet, (x + (-0.3 if anchor == "out" else 0.3), y + dy), number, 11)
    _threshold(sheet, comparator.in2)
    out = sheet.add(elm.Line().at(comparator.out).right(0.7).dot()).end
    sheet += _part(elm.Resistor().up(2.4), "R6", "bottom")
    sheet += elm.Vdd().label("3.3 V")
    sheet += _part(elm.Capacitor().at(out).down(2.4), "C2", "bottom")
    sheet += elm.Ground()
    sheet += elm.Line().at(out).right(1.4)
    sheet += _part(elm.Resistor().right(2.4).dot(open=True), "R7")
    sheet += elm.Label().label(named(pinmap.KNOCKER).replace(" (", "\n("), "right", ofst=(0.1, 0))
    power = (
        f"U1: pin 8 to 3.3 V and pin 4 to ground,\nwith C3, {netlist.label('C3')}, between them.\n"
        "Its spare half: pin 5 to ground,\npin 6 to pin 3, pin 7 free."
    )
    _note(sheet, (19.1, -6.9), power)
    _note(sheet, (3, -6.2), "D1's stripe is towards R1 and R2.")
    return _svg(sheet)


def _clamp(sheet: Any) -> Any:
    """From the disc to the comparator's inverting input, which is returned."""
    trimmer = sheet.add(elm.Potentiometer().at((2.6, 1.5)).down())
    _note(sheet, (1.4, 0), f"RV1\n{netlist.label('RV1b')}")
    sheet += elm.Line().at(trimmer.start).left(3)
    sheet += elm.Crystal().down().label("piezo\ndisc", ofst=0.3)
    sheet += elm.Line().right(3).dot()
    sheet += elm.Ground()
    clamp = sheet.add(_part(elm.Resistor().at(trimmer.tap).right().dot(), "R1")).end
    sheet += elm.Zener().down(2.4).reverse().label("D1\n3.9 V", "bottom")
    sheet += elm.Ground()
    minus = sheet.add(_part(elm.Resistor().at(clamp).right().dot(), "R2")).end
    sheet += _part(elm.Resistor().down(2.4), "R3", "bottom")
    sheet += elm.Ground()
    return sheet.add(elm.Line().at(minus).right(2.8)).end


def _threshold(sheet: Any, plus: Any) -> None:
    node = sheet.add(elm.Line().at(plus).down(3.2).dot()).end
    sheet += _part(elm.Resistor().down(2.2), "R5", "top")
    sheet += elm.Ground()
    sheet += elm.Line().at(node).right(1.3)
    sheet += _part(elm.Capacitor().down(2.2), "C1", "bottom")
    sheet += elm.Ground()
    end = sheet.add(_part(elm.Resistor().at(node).left(4.4).dot(open=True), "R4", "bottom")).end
    _note(sheet, (end.x - 0.75, end.y), "3.3 V")


def _part(element: Any, name: str, side: str = "top") -> Any:
    return element.label(f"{name}\n{netlist.label(name)}", side)


def _sheet(title: str, at: tuple[float, float]) -> Any:
    sheet = schemdraw.Drawing(canvas="svg", show=False, bgcolor="white", fontsize=13, margin=0.7)
    _note(sheet, at, title, 18)
    return sheet


def _note(sheet: Any, at: tuple[float, float], words: str, size: int = 13) -> None:
    sheet += elm.Label().right().at(at).label(words, "center", fontsize=size, ofst=0)


def _svg(sheet: Any) -> str:
    schemdraw.svgconfig.text = "text"  # not outlines, so that the labels can be checked
    drawn: str = sheet.get_imagedata("svg").decode()
    # Some viewers ignore the baselines and the background that schemdraw asks for.
    drawn = re.sub(r'y="(\S+)" dominant-baseline="(\w+)"(.*?font-size="(\d+)")', _shifted, drawn)
    white = '><rect x="-5000" y="-5000" width="10000" height="10000" fill="white"/>'
    return drawn.replace(">", white, 1) + "\n"


def _shifted(text: re.Match[str]) -> str:
    y, baseline, rest, size = text.groups()
    return f'y="{float(y) + BASELINES_EM[baseline] * int(size):.1f}"{rest}'
