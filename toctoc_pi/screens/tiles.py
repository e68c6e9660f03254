"""How a grown-up works a screen with whatever the kit has: one button is enough."""

from typing import Literal

from ..engine.script import Leaned, first
from ..engine.stage import Stage
from ..engine.timing import BURST_GAP_US, MS
from ..messages import NEVER, Knock, Navigate, Press, Release, Touch

HOLD_TO_CHOOSE_US = 900 * MS
REBOUND_US = 400 * MS  # a ring that is let fall has stopped bouncing after a gap this long
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

Deed = Literal["moved", "chosen"]


class Buttons:
    """Tells a hold from a slap, which is therefore known only once the button is let go."""

    def __init__(self, stage: Stage, from_us: int = 0) -> None:
        self._stage, self._from_us = stage, from_us
        self._seat: int | None = None
        self._held_us = NEVER

    async def next_is_hold(self) -> bool:
        stage = self._stage
        while True:
            match event := await stage.wait(Press, Release, until_us=self._held_us):
                case Press(t_us, seat) if t_us >= self._from_us:
                    self._seat, self._held_us = seat, stage.now_us + HOLD_TO_CHOOSE_US
                case Release(seat=self._seat) | None:
                    self._seat, self._held_us = None, NEVER
                    return event is None


class Tiles:
    """Tiles of which one is marked. With `rows`, they run down one column after another.

    A slap, an arrow or a stick moves the mark. A knock, a held button, Enter or a click chooses.
    Knocks that follow each other closely are one, so a bouncing ring chooses once.
    """

    def __init__(self, stage: Stage, count: int, rows: int = 0) -> None:
        self._stage, self._count, self._rows = stage, count, rows
        self._buttons, self.marked = Buttons(stage), 0
        self._knocked_us = stage.now_us
        self._clicked = False  # a click has moved the mark, and is yet to choose

    async def next(self, until_us: int = NEVER) -> Deed | None:
        """Return what the grown-up does next, or None when time is up."""
        if self._clicked:
            self._clicked = False
            return "chosen"
        return await first(self._button(), self._others(until_us))

    async def confirmed(self) -> bool:
        """Return whether the marked tile is chosen once more, and not by the same burst."""
        stage = self._stage
        while (deed := await self.next()) == "chosen":
            if stage.now_us - stage.since_us >= BURST_GAP_US:
                break
        return deed == "chosen"

    async def _button(self) -> Deed:
        return "chosen" if await self._buttons.next_is_hold() else self._move(1)

    async def _others(self, until_us: int) -> Deed | None:
        while True:
            match await self._stage.wait(Knock, Navigate, Leaned, Touch, until_us=until_us):
                case Knock(t_us):
                    gap_us, self._knocked_us = t_us - self._knocked_us, t_us
                    if gap_us >= REBOUND_US:
                        return "chosen"
                case Navigate(way=way):
                    return "chosen" if way == "enter" else self._move(self._step(*_ARROWS[way]))
                case Leaned(_, dx, dy) if (dx, dy) in _ARROWS.values():
                    return self._move(self._step(dx, dy))
                case Touch(place=place):  # a place past the last tile only moves the mark
                    if by := place % self._count - self.marked:
                        self._clicked = place < self._count
                        return self._move(by)
                    if place < self._count:
                        return "chosen"
                case None:
                    return None

    def _move(self, by: int) -> Deed:
        self.marked = (self.marked + by) % self._count
        return "moved"

    def _step(self, dx: int, dy: int) -> int:
        """Return by how many tiles an arrow moves the mark. The last column may be short."""
        if not (dx and self._rows):
            return dx or dy
        if not 0 <= (self.marked // self._rows + dx) * self._rows < self._count:
            return 0
        return min(dx * self._rows, self._count - 1 - self.marked)
