"""This module makes a button's box. Every seat has the same tub, and a lid of its own.

The seat's animal peeps over the button, with the seat's shape on each side.
"""

from collections.abc import Sequence
from functools import cache

from manifold3d import CrossSection

from toctoc_pi.cast import Look
from wiring.boxes import art, bought
from wiring.boxes.shell import CREAM, LID, SCREW_INSET, Exit, Shell
from wiring.boxes.solids import Part, Point, circle, corners, merged, painted, prism, rectangle

X, Y = (-52.0, 52.0), (-40.0, 92.0)  # the button is at the origin
SHELL = Shell(
    outline=rectangle(X, Y, 16),
    depth=bought.BUTTON_DEPTH - LID + 4,
    screws=corners(X, Y, SCREW_INSET + 2.7),
)
EXIT = Exit((0, Y[1], SHELL.floor_z + 6))
CONNECTORS_X, CONNECTORS_Y = (-39, -24, 24, 39), 36
LONG_TAILED = ("fox", "cat", "mouse")  # the tip would show by itself, beside the shoulder


@cache
def tub() -> Part:
    return Part("button-tub", SHELL.tub() + EXIT.anchor(SHELL) - EXIT.hole(), CREAM)


def _animal(seat: Look) -> CrossSection:
    """Return the head and shoulders. The rest is behind the button."""
    animal = art.ink(f"seat-{seat.name}", 0.41, (100, 216)) ^ rectangle(X, (24, Y[1]))
    left, _, right, _ = (animal ^ rectangle(X, (50, Y[1]))).bounds()
    animal = animal.translate((-(left + right) / 2, 0))
    if seat.name in LONG_TAILED:
        tail = rectangle((22.5, X[1]), (0, 42)) + rectangle((31, X[1]), (0, 46))
        animal -= tail + tail.mirror((1, 0))
    return animal


@cache
def lid(seat: Look) -> Part:
    shape = art.silhouette(f"shape-{seat.shape}", 0.1, (100, 100))
    shapes = merged(shape.translate((x, 23)) for x in (-39.5, 39.5))
    animal = _animal(seat) - circle(bought.BUTTON_RIM + 1) - shapes.offset(2)
    relief = art.printable(animal + shapes)

    slot = merged(circle(bought.BUTTON_PEG + 1, (x, 0)) for x in bought.BUTTON_PEG_RADII).hull()
    holes = circle(bought.BUTTON_NECK + 1) + slot + slot.rotate(180)
    cut = prism(holes, (-LID - 1, 1))
    return SHELL.lid(f"lid-{seat.name}", relief, cut, (seat.colour, art.INK))


def wires(spades: Sequence[Point]) -> Part:
    """Each core runs to its lever connector, and a spade lead goes on from there to that point."""
    start, z = EXIT.path(0)[-1], SHELL.floor_z + 3
    pieces = []
    for x, spade, colour in zip(CONNECTORS_X, spades, bought.CORES.values(), strict=True):
        inward = 3 if x < 0 else -3
        bend = CONNECTORS_Y + abs(x) / 2
        core = [start, (x - inward, bend + 12, z + 4), (x - inward, CONNECTORS_Y, z)]
        onward = [(x + inward, CONNECTORS_Y, z), (x + inward, bend, z), (spade[0], bend, z), spade]
        pieces += [bought.wire(colour, *core), bought.wire(colour, *onward)]
    return painted("wires", *pieces)


@cache
def assembly(seat: Look) -> dict[str, Part]:
    parts = [
        bought.button(seat.colour),
        bought.button_nut(-LID),
        bought.switch(),
        bought.spades(),
        bought.lever_connectors(CONNECTORS_X, CONNECTORS_Y, SHELL.floor_z),
        wires([(-7.5, 3.5, -65), (0, 37, -47), (0, 27, -55.6), (7.5, 3.5, -65)]),
        bought.lead("lead", *EXIT.path(40)),
        Part("tie", EXIT.tie(), bought.RED),
        Part("screws", bought.screws(SHELL.screws), bought.STEEL),
        SHELL.pad("mat", 2, bought.BLACK),
    ]
    return {"tub": tub(), "lid": lid(seat)} | {part.name: part for part in parts}
