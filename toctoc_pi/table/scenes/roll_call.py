"""Between hands, seats that have been silent are asked by name if they are still there."""

from collections.abc import Sequence
from typing import Any, Literal

from ...messages import Press, Touch
from ..context import SceneContext
from ..match import Match
from ..scene import Scene, Then
from ..timing import ROLL_CALL_US
from ..views import HostView, Prompt
from ..voice import to_seat

_MOST_NAMES = 3


class RollCall(Scene[Literal["asking"]]):
    """Whoever does not slap is away. If nobody at all is left, it goes on asking."""

    unused_knock = "not_yours"

    def __init__(
        self, context: SceneContext, match: Match[Any], done: Then, seats: Sequence[int]
    ) -> None:
        super().__init__(context, done)
        self._match, self._asked_seats = match, list(seats)
        self._overdue = False  # nobody has answered, so the first answer starts the wait again

    def start(self) -> None:
        seats = self._asked_seats
        names = [to_seat("name", seat) for seat in seats] if len(seats) <= _MOST_NAMES else []
        self.enter("asking")
        self.ask(Prompt("slap", seats[0] if len(seats) == 1 else None), *names, "still_there")
        self.after(self.context.speech_left_us + ROLL_CALL_US, self._close)

    def view(self) -> HostView:
        return HostView("roll_call", tuple(self._asked_seats))

    def lit(self) -> tuple[int, ...]:
        return tuple(self._asked_seats)

    def on_arrival(self, press: Press) -> None:
        self.on_press(press)

    def on_touch(self, touch: Touch) -> None:
        """A click on an animal answers for it, as one in the lobby takes its seat."""
        if touch.place in self._asked_seats:
            self.context.roster.arrive(touch.place)
            self._match.silent[touch.place] = 0
            self.on_press(Press(touch.t_us, touch.place))

    def on_press(self, press: Press) -> None:
        if press.seat in self._asked_seats:
            self._asked_seats.remove(press.seat)
            self.context.play("join")
        if not self._asked_seats:
            self.context.hush()
            self.done()
        elif self._overdue:
            self._overdue = False
            self.after(ROLL_CALL_US, self._close)

    def _close(self) -> None:
        roster = self.context.roster
        if set(roster.children) <= set(self._asked_seats):
            self._overdue = True
            return
        roster.leave(*self._asked_seats)
        for seat in self._asked_seats:
            self._match.silent[seat] = 0
        self.context.say("goodbye")
        self.done()
