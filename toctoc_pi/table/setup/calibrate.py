"""Set-up as `toctoc calibrate` runs it: the pad first, and every source in the role that it has."""

from ...messages import KNOCKER
from ..views.setup import SetUpPhase
from .steps import ANSWER_US, SetUp


class Calibrate(SetUp):
    _is_piezo = _keeps_numbers = True

    def _plan_steps(self) -> list[SetUpPhase]:
        return ["knock", "slap", "order", "pads", "done"]

    def _applies(self, step: SetUpPhase) -> bool:
        return step != "pads" or self.context.config.story_pads

    @property
    def _needed(self) -> int:
        return self.context.config.buttons if self.phase == "order" else super()._needed

    @property
    def _succeeded(self) -> bool:
        return self.phase == "done" and self._door_answered and self._advice != "shakes"

    def _try_door(self, source: str) -> None:
        self._knocked[source] += source == KNOCKER or source in self._draft.learned.doors

    def _wait_for_first_button(self) -> None:
        self.after(ANSWER_US, self._end_order)

    def _give_up_on_door(self) -> None:
        self._finish()
