"""The gate before the grown-ups' menu: three numbers, written as words, to be chosen in order.

They are never said. They are three of nine, new each time, so a guess is right once in 504 tries.
A child who strays here soon gets the game back.
"""

from ..engine.stage import Stage
from ..engine.timing import SECOND
from ..engine.views.grown_ups import GATE_TILES, GateView
from .tiles import Tiles

_NUMBERS = 3
_IDLE_US = 12 * SECOND
_MOST_MOVES = 3 * GATE_TILES  # for one number: more is a child drumming, who wants the game back


async def gate(stage: Stage, keeps: bool = False) -> bool:
    """Return whether it was passed. Tile 0 is marked at first, so a child's knock closes it."""
    code, tiles = stage.dice.shuffled(range(1, GATE_TILES))[:_NUMBERS], Tiles(stage, GATE_TILES)
    stage.show(GateView(code, 0, 0, keeps))
    for found, number in enumerate(code):
        stage.update(found=found)
        moves, until_us = 0, stage.now_us + _IDLE_US
        while (deed := await tiles.next(until_us)) and moves < _MOST_MOVES:
            if deed == "moved":
                moves, until_us = moves + 1, stage.now_us + _IDLE_US
                stage.update(marked=tiles.marked)
            elif not (found and tiles.marked == code[found - 1]):  # a slow "toc, toc" is one
                break
        if deed != "chosen" or tiles.marked != number:
            return False
    return True
