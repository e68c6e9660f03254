"""Catching with joysticks: everyone steers a hand over the 15 cards, and slaps to put it down.

All hands start on the middle card: equally far from the right one, and no hint of where it is.
"""

from toctoc_pi.messages import NEVER, Press
from toctoc_pi.rules.catch import CatchState
from toctoc_pi.table.context import SceneContext
from toctoc_pi.table.match import Match
from toctoc_pi.table.scene import Then
from toctoc_pi.table.timing import MS, REACTION_US, REMIND_US, SECOND
from toctoc_pi.table.views import Prompt

from ..view import COLUMNS, ROWS, CatchingView, HandView
from .catching import Catching

_STEER_REPEAT_US = 300 * MS
_SEARCH_IDLE_US = 10 * SECOND  # free hands: nobody has moved
_SEARCH_IDLE_AFTER_HAND_US = 4 * SECOND
_LONGEST_SEARCH_US = 40 * SECOND


def all_have_sticks(context: SceneContext, match: Match[CatchState]) -> bool:
    return context.devices.with_sticks >= set(match.children)


class FreeHands(Catching):
    def __init__(self, context: SceneContext, match: Match[CatchState], done: Then) -> None:
        super().__init__(context, match, done)
        self._at = dict.fromkeys(self.looking, (COLUMNS // 2, ROWS // 2))
        self._seen_us = NEVER

    def search(self) -> None:
        self._roam()
        if self.match.rounds < 2:
            self.ask(Prompt("steer"), "steer")

    def view(self) -> CatchingView:
        hands = [HandView(s, self._place(s), not self.may_slap(s)) for s in self.looking]
        return self.table(hands)

    def on_shown(self) -> None:
        self._seen_us = min(self._seen_us, self.shown_us)
        self._keep_steering()

    def on_plug(self) -> None:
        if self.phase == "free" and not all_have_sticks(self.context, self.match):
            self.done()

    def on_stick(self, seat: int) -> None:
        self.cancel(f"steer{seat}")
        dx, dy = self.context.leaning.get(seat, (0, 0))
        if (dx or dy) and self.may_slap(seat):
            column, row = self._at[seat]
            self._at[seat] = min(max(column + dx, 0), COLUMNS - 1), min(max(row + dy, 0), ROWS)
            self._repeat(seat)
            self._wait()

    def on_press(self, press: Press) -> None:
        if not self.may_slap(press.seat) or press.t_us - REACTION_US < self._seen_us:
            return
        self.context.counted = True
        place = self._place(press.seat)
        if place == self.right and self.race and self.phase == "free":
            self.join_race(press)  # too late to win, but perhaps a photo finish
        self.put_hand(press, place, self._seen_us)
        self._tell_how_to_pass()
        self._wait()

    def race_ended(self, losers: list[int]) -> None:
        self._roam()
        if self.match.practice:
            self.reveal()
        elif losers:
            self.refuse()
        self._tell_how_to_pass()

    def _tell_how_to_pass(self) -> None:
        if self.match.rounds < 2 and self.phase == "free" and len(self.placed) == 1:
            self.ask(Prompt("steer"), "how_to_pass", in_us=SECOND)

    def _roam(self) -> None:
        self.enter("free")
        self.ask(Prompt("steer"), "steer", in_us=REMIND_US)
        self._wait()

    def _place(self, seat: int) -> int | None:
        column, row = self._at[seat]
        return row * COLUMNS + column if row < ROWS else None

    def _keep_steering(self) -> None:
        """A new phase has cancelled the repeats of sticks that are still held over."""
        for seat in self.looking:
            if any(self.context.leaning.get(seat, ())):
                self._repeat(seat)

    def _repeat(self, seat: int) -> None:
        self.after(_STEER_REPEAT_US, lambda: self.on_stick(seat), f"steer{seat}")

    def _wait(self) -> None:
        """Whoever has stopped looking has passed."""
        if self.phase == "free":
            idle_us = _SEARCH_IDLE_AFTER_HAND_US if self.placed else _SEARCH_IDLE_US
            self.at(
                min(self.context.now_us + idle_us, self.began_us + _LONGEST_SEARCH_US), self.reveal
            )
