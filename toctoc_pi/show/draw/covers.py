"""A picture for each game, like the lid of its box."""

from ...rules.cards import CHARACTERS, Game
from . import props
from .canvas import Box, Canvas, Point, row
from .palette import INK, PAPER

SMALL, LARGE = 190, 290
_GROUNDS = {"wolf": "#F2B36B", "pigs": "#9CD3E8", "duel": "#A9DB8F"}
_EXPERT_GROUND = "#B79CE6"


def cover(canvas: Canvas, game: Game, expert: bool, at: Point, size: float) -> None:
    canvas.group(_cover, at, (size, size), game, expert, size)


def _cover(canvas: Canvas, game: Game, expert: bool, size: float) -> None:
    unit = size / 100
    lid = Box.around((0, 0), size, size).grown(-1)
    canvas.panel(lid, PAPER, 10 * unit, INK)
    canvas.panel(lid.grown(-4 * unit), _EXPERT_GROUND if expert else _GROUNDS[game], 7 * unit)
    {"wolf": _wolf, "pigs": _pigs, "duel": _duel}[game](canvas, expert, unit)
    if expert:
        props.token(canvas, "expert", (0, 33 * unit), 30 * unit)


def _wolf(canvas: Canvas, expert: bool, unit: float) -> None:
    canvas.art("door", (-21 * unit, -12 * unit), 58 * unit)
    canvas.art("guest-igor", (13 * unit, -11 * unit), 60 * unit)
    for at in row((0, 31 * unit), 3, 26 * unit):
        canvas.art("toc-red", at, 23 * unit)


def _visitors(canvas: Canvas, expert: bool, y: float, unit: float) -> None:
    count = 4 if expert else 3
    for name, at in zip(CHARACTERS, row((0, y), count, 82 * unit / count), strict=False):
        canvas.art(f"character-{name}", at, 90 * unit / count)


def _pigs(canvas: Canvas, expert: bool, unit: float) -> None:
    _visitors(canvas, expert, -27 * unit, unit)
    for n, at in enumerate(row((0, (5 if expert else 17) * unit), 3, 27 * unit)):
        canvas.art(f"pig-{n + 1}", at, 44 * unit)


def _duel(canvas: Canvas, expert: bool, unit: float) -> None:
    _visitors(canvas, expert, -27 * unit, unit)
    canvas.art("bolt", (0, (2 if expert else 14) * unit), (26 if expert else 40) * unit)
    for side, tint in ((-1, "#F07F2E"), (1, "#3F8FE0")):
        canvas.art("hand", (side * 26 * unit, 17 * unit), 40 * unit, -side, tint)
