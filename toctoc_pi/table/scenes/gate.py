"""The gate before the grown-ups' menu: three numbers, written as words, to be chosen in order.

The voice says nothing and no picture gives them away. Whoever cannot read must guess three
different numbers out of nine, which succeeds once in 504 tries at best.
"""

from typing import Literal

from ..context import SceneContext
from ..scene import Then
from ..timing import SECOND
from ..views.grown_ups import GATE_TILES, GateView
from .tiles import Tiles

_NUMBERS = 3
_IDLE_US = 12 * SECOND
_MOST_MOVES = 3 * GATE_TILES  # for one number: more is a child drumming, who wants the game back


class Gate(Tiles[Literal["gate"]]):
    """Tile 0 leads back to the game and is marked at first, so a child's knock closes the gate."""

    def __init__(self, context: SceneContext, done: Then, passed: Then) -> None:
        super().__init__(context, done, GATE_TILES)
        self._passed = passed
        self._code = context.dice.shuffled(range(1, GATE_TILES))[:_NUMBERS]
        self._found = self._moves = 0

    def start(self) -> None:
        self.enter("gate")
        self.after(_IDLE_US, self.done)

    def view(self) -> GateView:
        return GateView(self._code, self._found, self.marked)

    def move(self, by: int) -> None:
        super().move(by)
        self._moves += 1
        self.after(_IDLE_US if self._moves <= _MOST_MOVES else 0, self.done)

    def choose(self) -> None:
        if self._found and self.marked == self._code[self._found - 1]:
            return  # a slow "toc, toc" or a double click
        if self.marked != self._code[self._found]:
            self.done()
        elif self._found + 1 == _NUMBERS:
            self._passed()
        else:
            self._found, self._moves = self._found + 1, 0
            self.after(_IDLE_US, self.done)
