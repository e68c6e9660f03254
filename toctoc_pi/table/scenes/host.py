"""The host tells a story, or explains something between hands."""

from collections.abc import Sequence
from typing import Literal

from ...messages import Knock
from ..context import SceneContext
from ..scene import Scene, Then
from ..timing import BREATH_US
from ..views import HostView


class Host(Scene[Literal["telling"]]):
    """A view shows until the voice has finished. A knock cuts short what was heard before."""

    unused_knock = "early"

    def __init__(
        self, context: SceneContext, done: Then, view: HostView, lines: Sequence[str] = ()
    ) -> None:
        super().__init__(context, done)
        self._view, self._lines = view, lines

    def start(self) -> None:
        if self._view.topic == "level":
            self.context.play("level-up")
        self.enter("telling", self.context.say_next(*self._lines) + BREATH_US, self._finish)

    def view(self) -> HostView:
        return self._view

    @property
    def between_hands(self) -> bool:
        return True

    def _finish(self) -> None:
        """After a pause the line has begun again."""
        if self.context.explaining:
            self.after(self.context.speech_left_us, self._finish)
        else:
            self.done()

    def unused_slap(self, seat: int) -> Literal["early"]:
        return "early"

    def on_go(self, knock: Knock) -> bool:
        if self.context.explaining:
            return False
        self.context.hush()
        self.done()
        return True
