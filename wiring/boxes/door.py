"""This module makes the door and its knocker.

A ring that meets the door must close on whatever is under it, so this ring never does. It stands
on a drum, more than a finger above the face, and the drum turns in a close slot. The knock
happens inside, where a notch in the drum meets an anvil. The same anvil stops the lift.

The knocker is drawn about its axle, with the ring level and towards -y.
"""

import math
from functools import cache

from manifold3d import CrossSection, Manifold

from wiring.boxes import art, bought
from wiring.boxes.shell import LID, RELIEF, SCREW_INSET, Exit, Shell, countersinks, pilots
from wiring.boxes.solids import (
    Part,
    around,
    block,
    circle,
    merged,
    painted,
    polygon,
    prism,
    rectangle,
    rod,
    sideways,
    tube,
)

WOOD, GOLD, FELT = "#C2824A", "#E9B040", "#4FB45F"

WIDTH, LENGTH = 116.0, 172.0
DRUM_RADIUS, DRUM_WIDTH = 28.0, 22.0
RING_RADIUS, RING_WIDTH = 32.0, 12.0  # the radius is to the middle of the band
RING_Y = -45.0
RING_Z = (23.0, 32.0)
NOTCH_Y, NOTCH_Z = 8.0, -2.0
ANVIL_TOP = -17.0  # the blow lands below this, where the lever is long
TRAVEL = 40.0  # degrees from stop to stop, without the felt and the foam buffer
SLOT_GAP = 1.0
BORE = bought.AXLE[0] + 0.3
FELT_THICKNESS, BUFFER_THICKNESS = 1.0, 3.0
BUFFER_Y = (20.0, 28.0)

# The felt and the buffer shorten the travel at each end.
REST = math.degrees(math.atan(FELT_THICKNESS / -ANVIL_TOP)) + 0.1
LIFTED = TRAVEL - math.degrees(math.atan(BUFFER_THICKNESS / BUFFER_Y[0])) - 0.2

AXLE_Y, AXLE_Z = 22.0, -LID - BORE / 2
PIEZO_AT = (0.0, -18.0)
_SIDE, _ARCH_Y = WIDTH / 2, (LENGTH - WIDTH) / 2
_SCREW_RADIUS = _SIDE - SCREW_INSET + 1
SHELL = Shell(
    outline=(circle(WIDTH, (0, _ARCH_Y)) + rectangle((-_SIDE, _SIDE), (-LENGTH / 2, 0), 8)).hull(),
    depth=BORE / 2 + DRUM_RADIUS + 2,
    screws=[(side * (_SIDE - 7), 7 - LENGTH / 2) for side in (-1, 1)]
    + [(side * _SCREW_RADIUS * 0.5, _ARCH_Y + _SCREW_RADIUS * 0.866) for side in (-1, 1)],
)
AXLE_SCREWS = [(-26.0, AXLE_Y), (26.0, AXLE_Y)]  # these hold the face down on the axle
EXIT = Exit((0, LENGTH / 2, SHELL.floor_z + 6))


def posed(solid: Manifold, lift: float = 0) -> Manifold:
    """The solid is moved from the knocker's drawing to the door, and lifted by that angle."""
    return solid.rotate((-lift, 0, 0)).translate((0, AXLE_Y, AXLE_Z))


def _drum() -> Manifold:
    """The drum rises at 45 degrees to a flat top, on which the knocker prints."""
    top = RING_Z[1]
    flat = DRUM_RADIUS * math.sqrt(2) - top - 0.5
    neck = rectangle((RING_Y + RING_RADIUS - 8, flat), (top - 6, top))
    profile = (circle(2 * DRUM_RADIUS) + neck).hull()
    core = sideways(profile, around(0, DRUM_WIDTH - 5))
    return (core + sideways(profile.offset(-2.8), around(0, DRUM_WIDTH))).hull()


@cache
def knocker() -> Manifold:
    low, high = RING_Z
    edge = [(-3, low), (-1.2, low + 0.8), (0, low + 3), (0, high - 3.8), (-0.6, high - 2.4)]
    edge.append((-2.8, high))
    outer = [(RING_RADIUS + RING_WIDTH / 2 + r, z) for r, z in edge]
    inner = [(RING_RADIUS - RING_WIDTH / 2 - r, z) for r, z in reversed(edge)]
    ring = polygon(outer + inner).revolve(56).translate((0, RING_Y, 0))
    bob = polygon([(0, low), *((12 + r, z) for r, z in edge), (0, high)]).revolve(28)
    notch = sideways(rectangle((NOTCH_Y, 50), (-50, NOTCH_Z)), (-50, 50))
    # The bore's roof, as it prints, is a short bridge and not a sagging arch.
    roof = rectangle(around(0, 0.42 * BORE), (-BORE / 2, 0))
    bore = sideways((circle(BORE) + roof).hull(), (-50, 50))
    return _drum() + ring + bob.translate((0, RING_Y - RING_RADIUS, 0)) - notch - bore


def _anvil() -> Manifold:
    under_the_lifted_notch = rectangle((-50, 50), (-80, NOTCH_Z)).rotate(-TRAVEL)
    floor = SHELL.floor_z - AXLE_Z - 0.5
    profile = rectangle((NOTCH_Y, 26), (floor, 0)) ^ under_the_lifted_notch
    profile -= rectangle((0, NOTCH_Y + 1.5), (ANVIL_TOP, 0))
    return posed(sideways(profile, around(0, DRUM_WIDTH + 4)))


def _cradle() -> Manifold:
    """The cradle's groove has closed ends, so the axle cannot slide out."""
    floor, inner = SHELL.floor_z - 0.5, DRUM_WIDTH / 2 + 0.5
    profile = polygon([(-13, floor), (26, floor), (9, -LID), (-9, -LID)]).translate((AXLE_Y, 0))
    cheeks = sideways(profile, (-31, -inner)) + sideways(profile, (inner, 31))
    groove = (circle(BORE) + rectangle(around(0, BORE), (0, 10))).hull()
    return cheeks - posed(sideways(groove, around(0, bought.AXLE[1] + 1))) - pilots(AXLE_SCREWS)


@cache
def tub() -> Part:
    rim = circle(bought.PIEZO + 5) - circle(bought.PIEZO + 2) - rectangle((0, 50), (-4, 4))
    nest = prism(rim.translate(PIEZO_AT), (SHELL.floor_z - 0.5, SHELL.floor_z + 1.2))
    solid = SHELL.tub() + _cradle() + _anvil() + nest + EXIT.anchor(SHELL) - EXIT.hole()
    return Part("door-tub", solid, WOOD)


def _hinge(y: float) -> CrossSection:
    half = [(-_SIDE, 4), (-37, 4), (-33.5, 7.5), (-25, 0)]
    strap = polygon(half + [(a, -b) for a, b in reversed(half[:-1])])
    return (strap - circle(3, (-33, 0)) - circle(3, (-42, 0))).translate((0, y))


@cache
def face() -> Part:
    slot = _drum().slice(0).offset(SLOT_GAP).translate((0, AXLE_Y))
    plate = art.silhouette("knocker", 0.8, (100, 50)).translate((0, AXLE_Y)) + slot.offset(4)
    knob = circle(14, (46, -46)) - (circle(9, (46, -46)) - circle(6.6, (46, -46)))
    field = SHELL.outline.offset(-3)
    relief = art.printable((plate + knob + _hinge(60) + _hinge(-66)) ^ field)

    joints = merged(rectangle(around(x * WIDTH, 1.6), (-99, 99)) for x in (-0.3, -0.1, 0.1, 0.3))
    grooves = prism((joints ^ field) - relief.offset(0.8), (-0.8, 1))
    cut = grooves + prism(slot, (-LID - 1, 5)) + countersinks(AXLE_SCREWS, RELIEF)
    return SHELL.lid("door-face", relief, cut, (WOOD, GOLD))


def piezo() -> Part:
    z = SHELL.floor_z
    brass, ceramic = rod(bought.PIEZO, (z, z + 0.3), PIEZO_AT), rod(19, (z, z + 0.6), PIEZO_AT)
    return painted("piezo", (brass, bought.BRASS), (ceramic, bought.WHITE))


def _wiring() -> list[Part]:
    """The lead passes the cradle, and two lever connectors join it to the piezo's wires."""
    z, (_, y) = SHELL.floor_z, PIEZO_AT
    path = [*EXIT.path(40), (4, 58, z + 7), (42, 58, z + 4), (42, 20, z + 3), (40, -8, z + 3)]
    places = (32, 47)

    def pair(x: float, start: tuple[float, float]) -> Manifold:
        disc = [(*start, z + 1.4), (22, start[1], z + 2), (x - 3, -30, z + 3), (x - 3, -47, z + 3)]
        core = [path[-1], (x + 3, -25, z + 6), (x + 3, -47, z + 3)]
        return tube(1.5, disc) + tube(1.5, core)

    red, black = pair(places[1], (6, y + 2)), pair(places[0], (11.5, y - 2))
    return [
        bought.lead("lead", *path),
        bought.lever_connectors(places, -47, z),
        painted("wires", (red, bought.RED), (black, bought.BLACK)),
        Part("tie", EXIT.tie(), bought.RED),
    ]


@cache
def assembly(lift: float = REST) -> dict[str, Part]:
    felt = block((-10, 10), (NOTCH_Y - FELT_THICKNESS, NOTCH_Y), (ANVIL_TOP - 10, ANVIL_TOP))
    buffer = block((-10, 10), BUFFER_Y, (NOTCH_Z, NOTCH_Z + BUFFER_THICKNESS))
    axle = sideways(circle(bought.AXLE[0]), around(0, bought.AXLE[1]))
    parts = [
        Part("knocker", posed(knocker(), lift), GOLD),
        Part("axle", posed(axle), bought.STEEL),
        Part("felt", posed(felt), FELT),
        Part("buffer", posed(buffer, TRAVEL), bought.FOAM),
        piezo(),
        *_wiring(),
        Part(
            "screws", bought.screws(SHELL.screws) + bought.screws(AXLE_SCREWS, RELIEF), bought.STEEL
        ),
        SHELL.pad("foam", 20, bought.FOAM),
    ]
    return {"tub": tub(), "lid": face()} | {part.name: part for part in parts}
