"""Nobody has touched anything for a while. A slap, a knock or a click wakes the table.

Everyone slaps to wake it, so a game's clock stands still a moment longer, until they have done.
Once it has been asleep, it no longer knows who is here.
"""

from typing import Literal

from ...messages import Knock, Press, Touch
from ..scene import Scene
from ..timing import DIM_US, WAKING_US
from ..views import PauseView, Prompt


class Pause(Scene[Literal["resting", "asleep", "waking"]]):
    pauses = False

    def start(self) -> None:
        self.context.say("paused")
        self.enter("resting", DIM_US, self._sleep)
        self.prompt = Prompt("slap")

    def _sleep(self) -> None:
        if not self.context.fixed:
            self.context.roster.leave(*self.context.roster.children)
        self.enter("asleep")
        self.prompt = Prompt("slap")

    def view(self) -> PauseView:
        return PauseView(dim=self.phase == "asleep")

    def _wake(self) -> None:
        if self.phase == "asleep" or self.context.fixed:
            self.done()
        elif self.phase == "resting":
            self.enter("waking", WAKING_US, self.done)
            self.prompt = Prompt("look")

    def on_arrival(self, press: Press) -> None:
        self._wake()

    def on_press(self, press: Press) -> None:
        self._wake()

    def on_touch(self, touch: Touch) -> None:
        self._wake()

    def on_go(self, knock: Knock) -> bool:
        self._wake()
        return True
