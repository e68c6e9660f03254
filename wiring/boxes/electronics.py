"""This module makes stand-ins for the Pi, the board and their plugs.

They are drawn in the frame of the board's `mechanics.toml`, with the Pi's underside at z = 0.
"""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from manifold3d import Manifold

from toctoc_pi.cast import SEATS
from wiring.boxes import art
from wiring.boxes.bought import BLACK, BLUE, BRASS, RED, STEEL, WHITE
from wiring.boxes.solids import (
    Part,
    Point,
    around,
    block,
    circle,
    merged,
    painted,
    polygon,
    prism,
    rectangle,
    rod,
    union,
)

MECHANICS = tomllib.loads(
    (Path(__file__).parents[1] / "board" / "mechanics.toml").read_text(encoding="utf-8")
)
CONNECTORS: dict[str, dict[str, Any]] = {c["name"]: c for c in MECHANICS["connectors"]}
GREEN, DARK_GREEN = "#3E9B5F", "#2F7F62"

PI_TOP = 1.4
PI_CORNER = 3.5  # from a corner hole to each edge
BOARD_UNDERSIDE: float = PI_TOP + MECHANICS["board"]["above_pi"]
BOARD_TOP: float = BOARD_UNDERSIDE + MECHANICS["board"]["thickness"]
SHAPES_Y = 43.0  # on the silkscreen
PLUG_LENGTH = 32.0  # the stiff part, beyond the socket's mouth
WIRE_BEND = 10.0  # above a plug that faces up


class Pi(NamedTuple):
    """A Pi has its sockets' centres measured from its left edge, as on its maker's drawing."""

    name: str
    size: tuple[float, float]
    power_x: float
    hdmi_x: float
    hdmi_grip: tuple[float, float]  # wide, and thick
    is_zero: bool = False

    @property
    def holes(self) -> list[Point]:
        return list(MECHANICS["holes"]["zero" if self.is_zero else "pi"])


ZERO = Pi("Zero 2", (65, 30), 54, 12.4, (18, 10), is_zero=True)
PI_3 = Pi("3", (85, 56), 10.6, 32, (22, 12))
PI_4 = Pi("4 or 5", (85, 56), 11.2, 26, (13, 9))
PIS = (ZERO, PI_3, PI_4)


def _body(entry: dict[str, Any], z: tuple[float, float]) -> Manifold:
    (x, y), (wide, long) = entry["centre"], entry["size"]
    return block(around(x, wide), around(y, long), z)


def _drilled(holes: list[Point]) -> Manifold:
    return prism(merged(circle(MECHANICS["holes"]["diameter"], at) for at in holes), (-9, 99))


def _pins() -> Manifold:
    x, y = MECHANICS["header"]["pin_1"]
    pin = block(around(x, 0.7), around(y, 0.7), (PI_TOP + 2.5, PI_TOP + 8.5))
    return union(pin.translate((2.54 * (n // 2), 2.54 * (n % 2), 0)) for n in range(40))


def pi(model: Pi) -> Part:
    right, front = model.size[0] - PI_CORNER, PI_CORNER - model.size[1]
    card_y = (front + PI_CORNER) / 2
    board = prism(rectangle((-PI_CORNER, right), (front, PI_CORNER), 3), (0, PI_TOP))
    card_z = (-1.6, 0) if not model.is_zero else (PI_TOP, PI_TOP + 1.4)
    black = _body(MECHANICS["header"], (PI_TOP, PI_TOP + 2.5))
    black += block((-6, 9), around(card_y, 11), card_z)
    metal = [block(around(26, 14), around(card_y, 14), (PI_TOP, PI_TOP + 2))]
    for x in (model.power_x, model.hdmi_x):
        metal.append(block(around(x - PI_CORNER, 8), (front - 1, front + 6), (PI_TOP, PI_TOP + 3)))
    if not model.is_zero:
        for y in (9.5, 28, 46.5):
            metal.append(block((right - 18, right + 2.5), around(front + y, 15), (1, PI_TOP + 16)))
    board -= _drilled(model.holes)
    return painted("pi", (board, GREEN), (black, BLACK), (union(metal), STEEL), (_pins(), BRASS))


def spacers(model: Pi) -> Part:
    body = Manifold.cylinder(BOARD_UNDERSIDE - PI_TOP, 2.7, 2.7, 6).translate((0, 0, PI_TOP))
    spacer = body + rod(2, (PI_TOP - 6, PI_TOP + 1)) - rod(2.2, (BOARD_UNDERSIDE - 6, 99))
    return Part("spacers", union(spacer.translate((x, y, 0)) for x, y in model.holes), BRASS)


def board_screws(model: Pi) -> Part:
    screw = rod(4.6, (BOARD_TOP, BOARD_TOP + 1.8)) + rod(2, (BOARD_TOP - 6, BOARD_TOP + 1))
    places = model.holes + MECHANICS["holes"]["wing"]
    return Part("board screws", union(screw.translate((x, y, 0)) for x, y in places), STEEL)


def board() -> Part:
    holes = MECHANICS["holes"]
    plate = prism(polygon(MECHANICS["board"]["outline"]), (BOARD_UNDERSIDE, BOARD_TOP))
    header = MECHANICS["header"]
    socket = _body(header, (BOARD_UNDERSIDE - header["height"], BOARD_UNDERSIDE)) - _pins()

    def standing(entry: dict[str, Any]) -> Manifold:
        return _body(entry, (BOARD_TOP, BOARD_TOP + entry["height"]))

    shapes = merged(
        art.silhouette(f"shape-{seat.shape}", 0.03, (100, 100)).translate(
            (CONNECTORS[seat.name]["centre"][0], SHAPES_Y)
        )
        for seat in SEATS
    )
    return painted(
        "board",
        (plate - _drilled(holes["pi"] + holes["zero"] + holes["wing"]), DARK_GREEN),
        (socket, BLACK),
        (prism(shapes, (BOARD_TOP, BOARD_TOP + 0.05)), WHITE),
        (union(standing(c) for c in CONNECTORS.values() if c["facing"] == "up"), WHITE),
        (standing(CONNECTORS["lamp supply"]), BLACK),
        (standing(CONNECTORS["door"]), "#7FDCA0"),
        (standing(MECHANICS["trimmer"]), BLUE),
        (standing(MECHANICS["light"]), RED),
    )


def board_envelope() -> Manifold:
    """The envelope holds every part and trimmed lead, wherever the layout puts them."""
    sizes, holes = MECHANICS["board"], MECHANICS["holes"]
    bare = merged(circle(holes["clear_diameter"], at) for at in holes["wing"])
    z = (BOARD_UNDERSIDE - sizes["leads_below"], BOARD_TOP + sizes["tallest_part"])
    return prism(polygon(sizes["outline"]) - bare, z)


class Plug(NamedTuple):
    grip: Manifold
    path: list[Point]  # of its cable, towards the grip


def _plug(mouth: Point, way: tuple[int, int], wide: float, thick: float, long: float) -> Plug:
    (x, y, z), (dx, dy) = mouth, way
    centre = (x + dx * long / 2, y + dy * long / 2)
    size = (long, wide) if dx else (wide, long)
    grip = block(around(centre[0], size[0]), around(centre[1], size[1]), around(z, thick))
    return Plug(grip, [(x + dx * d, y + dy * d, z) for d in (long + 6, long - 1)])


def plugs(model: Pi) -> dict[str, Plug]:
    """Return every plug that the Pi and the board can take at once."""
    front, z = PI_CORNER - model.size[1] - 1.5, PI_TOP + 1.6

    def at_the_front(x: float, wide: float, thick: float) -> Plug:
        return _plug((x - PI_CORNER, front, z), (0, -1), wide, thick, PLUG_LENGTH)

    found = {
        "power": at_the_front(model.power_x, 12, 7),
        "hdmi": at_the_front(model.hdmi_x, *model.hdmi_grip),
    }
    if not model.is_zero:
        mouth = (model.size[0] - 0.5, front + 29.5, PI_TOP + 12)
        found["usb"] = _plug(mouth, (1, 0), 16, 8, PLUG_LENGTH)
    else:
        found["usb"] = at_the_front(41.4, 11, 7)
    for name, entry in CONNECTORS.items():
        x, y = entry["centre"]
        if entry["facing"] == "up":
            top = BOARD_TOP + entry["plugged_height"]
            grip = _body(entry, (BOARD_TOP + entry["height"], top))
            found[name] = Plug(grip, [(x, y, top + WIRE_BEND), (x, y, top)])
        elif entry["facing"] == "-x":
            mouth = (x - entry["size"][0] / 2, y, BOARD_TOP + entry["axis_height"])
            # The door's lead has bare wires in a screw terminal, and no plug.
            sizes = (7, 3, 6) if name == "door" else (12, 12, PLUG_LENGTH)
            found[name] = _plug(mouth, (-1, 0), *sizes)
        else:
            raise ValueError(f"The case has no room for {name!r} to face {entry['facing']!r}.")
    return found
