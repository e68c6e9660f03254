"""The duel's opening: each knocks once, and the knock that rings the pad for less time starts."""

from toctoc_pi.messages import NEVER, Knock, Rang
from toctoc_pi.table.context import SceneContext
from toctoc_pi.table.scene import Then
from toctoc_pi.table.scenes.opening import Opening
from toctoc_pi.table.timing import SECOND, TURN_US
from toctoc_pi.table.views import Prompt
from toctoc_pi.table.voice import to_seat

from ..view import SoftKnockView


class SoftKnock(Opening):
    slap_may_knock = False  # a slap cannot be soft, and the lot decides

    def __init__(self, context: SceneContext, done: Then, seats: tuple[int, ...]) -> None:
        super().__init__(context, done, seats)
        self._rings_us: dict[int, int] = {}
        self._to_knock = [seats[0], seats[-1]]  # one for each side
        self._knocked_us = NEVER

    def start(self) -> None:
        self._next_knocker()

    def view(self) -> SoftKnockView:
        return SoftKnockView((), self.first, tuple(self._rings_us.items()))

    def on_go(self, knock: Knock) -> bool:
        if self.phase == "knock":
            self._knocked_us = knock.t_us
            self.enter("measured", SECOND, self._knocked)
        return True

    def on_rang(self, rang: Rang) -> None:
        if self.phase == "measured" and rang.counted and rang.t_us <= self._knocked_us:
            self._rings_us[self._to_knock[0]] = rang.ring_us

    def _next_knocker(self) -> None:
        if self._to_knock:
            self._ask_knock(to_seat("turn", self._to_knock[0]), self._second_try)
        else:
            softest_us = min(self._rings_us.values(), default=0)
            self.decide([seat for seat, us in self._rings_us.items() if us == softest_us])

    def _second_try(self) -> None:
        self._ask_knock("too_soft", self._knocked)

    def _ask_knock(self, line: str, unheard: Then) -> None:
        self.enter("knock")
        self.ask(Prompt("knock", self._to_knock[0]), line, "knock_softly")
        self.after(self.context.speech_left_us + TURN_US // 2, unheard)

    def _knocked(self) -> None:
        self._to_knock.pop(0)
        self._next_knocker()
