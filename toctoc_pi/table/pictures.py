"""Which picture a slap is for."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from ..messages import NEVER
from .pace import REACTION_US

T = TypeVar("T")


class Picture(Struct, Generic[T]):
    content: T
    shown_us: int = NEVER


class Pictures(Generic[T]):
    """The last few things that could be slapped, and when each reached the screen."""

    def __init__(self, first: T) -> None:
        self._pictures = deque([Picture(first, -NEVER)], maxlen=3)

    @property
    def latest(self) -> Picture[T]:
        return self._pictures[-1]

    def add(self, content: T) -> None:
        self._pictures.append(Picture(content))

    def shown(self, t_us: int) -> None:
        self.latest.shown_us = min(self.latest.shown_us, t_us)

    def meant_by(self, t_us: int, late_us: int, right: Callable[[T], object]) -> Picture[T]:
        """What showed a reaction time before a slap, or the right one that has only just left."""
        seen = [each for each in self._pictures if each.shown_us <= t_us - REACTION_US]
        *earlier, current = seen or [self._pictures[0]]
        just_left = earlier and right(earlier[-1].content) and t_us - current.shown_us < late_us
        return earlier[-1] if just_left and not right(current.content) else current
