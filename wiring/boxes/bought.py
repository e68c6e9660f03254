"""This module holds the sizes of the bought parts, and stand-ins for those that boxes share.

None was measured on a real part. Change a size here, and the boxes follow.
"""

from collections.abc import Sequence

from manifold3d import Manifold

from wiring.boxes.solids import Part, Point, around, block, painted, rod, tube, union

STEEL, BRASS, BLACK, WHITE = "#B9C0CC", "#D8B04A", "#4A4852", "#F6F3EC"
RED, BLUE, FOAM = "#D9483B", "#4C8FDB", "#9CCBEA"
# These are the ways of a seat's socket, from the one nearest its shape, with their cores' colours.
CORES = {"+": RED, "NO": "#FFD84A", "COM": BLACK, "-": BLUE}

BUTTON_RIM = 62.0
BUTTON_NECK = 24.0
BUTTON_NUT = 36.0
BUTTON_DEPTH = 66.0  # from under the rim to the end of the spades
BUTTON_PEG = 3.5
BUTTON_PEG_RADII = (18.0, 24.0)  # makers differ, so the lid has slots

PIEZO = 27.0
AXLE = (6.0, 40.0)  # across, and long
LEAD = 4.5
LEVER_CONNECTOR = (13.2, 19.0, 8.4)  # wide, long, and high

SCREW = 3.0
SCREW_CORE = 2.2  # the thread cuts its own way, so a stand-in has none
SCREW_HEAD = 6.0
SCREW_LENGTH = 12.0


def screws(places: Sequence[Point], top: float = 0) -> Manifold:
    head = Manifold.cylinder(1.9, SCREW_CORE / 2, SCREW_HEAD / 2, 16).translate((0, 0, -1.9))
    cross = block((-1.6, 1.6), (-0.4, 0.4), (-0.8, 1))
    screw = head + rod(SCREW_CORE, (-SCREW_LENGTH, -1)) - cross - cross.rotate((0, 0, 90))
    return union(screw.translate((x, y, top - 0.1)) for x, y in places)


def lead(name: str, *path: Point, diameter: float = LEAD, colour: str = BLACK) -> Part:
    return Part(name, tube(diameter, path), colour)


def wire(colour: str, *path: Point) -> tuple[Manifold, str]:
    """Return a thin wire and its colour, as one piece for `painted`."""
    return tube(1.5, path), colour


def lever_connectors(xs: Sequence[float], y: float, z: float) -> Part:
    """Return a connector at each x, lying on z, with its two mouths at y and facing +y."""
    wide, long, high = LEVER_CONNECTOR
    bodies = union(block(around(x, wide), (y - long, y), (z, z + high - 1.4)) for x in xs)
    levers = union(
        block(around(x + side, 4.6), (y - 15, y - 1), (z + high - 1.4, z + high))
        for x in xs
        for side in (-3, 3)
    )
    return painted("connectors", (bodies, STEEL), (levers, "#F07F2E"))


def button(colour: str) -> Part:
    """The arcade button has its rim on z = 0, and its pegs along x."""
    dome = Manifold.sphere(26, 48).scale((1, 1, 0.45)).trim_by_plane((0, 0, 1), 0)
    peg_x = sum(BUTTON_PEG_RADII) / 2
    pegs = union(rod(BUTTON_PEG, (-4, 1), (x, 0)) for x in (-peg_x, peg_x))
    body = rod(BUTTON_RIM, (0, 10)) + rod(BUTTON_NECK, (-30, 1)) + pegs
    return painted("button", (body, BLACK), (dome.translate((0, 0, 10)), colour))


def button_nut(top: float) -> Part:
    nut = rod(BUTTON_NUT, (top - 2, top)) + Manifold.cylinder(7, 17, 17, 6).translate(
        (0, 0, top - 8)
    )
    return Part("nut", nut - rod(BUTTON_NECK, (top - 9, top + 1)), WHITE)


def switch() -> Part:
    """The lamp's holder twists into the button's neck, and carries the microswitch."""
    holder = rod(20, (-36, -30)) + block((-8, 8), (-9, 9), (-41, -35))
    body = block((-5, 5), (-14, 14), (-52, -36))
    blades = [block((x - 0.4, x + 0.4), (-2.4, 2.4), (-50, -40)) for x in (-7.5, 7.5)]
    blades += [block((-2.4, 2.4), (13, 24), (z - 0.4, z + 0.4)) for z in (-40, -47)]
    blades += [block((-2.4, 2.4), (2, 2.8), (-56, -51)), block((-2.4, 2.4), (2, 14), (-56, -55.2))]
    return painted("switch", (holder, WHITE), (body, BLACK), (union(blades), STEEL))


def spades() -> Part:
    """The spades are on the lamp's two blades, on NO and on COM, each in its core's colour."""
    plus, minus = (block(around(x, 3.4), (-3.5, 3.5), (-BUTTON_DEPTH, -46)) for x in (-7.5, 7.5))
    com = block((-3.5, 3.5), (7, 27), (-57.3, -53.9))
    no = block((-3.5, 3.5), (17, 37), (-48.7, -45.3))
    metal = switch().solid
    pieces = zip((plus, no, com, minus), CORES.values(), strict=True)
    return painted("spades", *((spade - metal, colour) for spade, colour in pieces))
