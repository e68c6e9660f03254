"""The celebration, in which everyone has something to be proud of, and then "again?"."""

from functools import partial
from typing import Literal

from msgspec.structs import replace

from ...messages import Knock, Press, Touch
from ..awards import award
from ..game import GameState
from ..timing import CHEERING_US, MS, REMIND_US, TURN_US
from ..views import Award, Prompt, WinnerView
from ..voice import to_seat
from .play import PlayScene


class Winner(PlayScene[Literal["cheering", "awards", "again"], GameState]):
    """After the cheering a knock plays again. After the awards a slap leads to the lobby."""

    again = False
    slap_may_knock = False

    def start(self) -> None:
        context, match = self.context, self.match
        match.naps.end_all()
        match.game.after_game(match)
        winners = self._winners
        context.bedtime.game_over()
        awards = tuple(map(self._award, match.children))
        self._view = WinnerView(winners, awards, newcomer=context.house.game_over())
        lines = []
        if winners:
            lines.append(to_seat("wins", winners[0]) if len(winners) == 1 else "all_win")
            context.play("fanfare")
        context.say(*lines, *match.game.hail(match.state))
        self.enter("cheering", CHEERING_US, self._give_awards)

    @property
    def _winners(self) -> tuple[int, ...]:
        lineup = self.match.lineup
        return sum((lineup.playing(n) or lineup.teams[n - 1] for n in self.match.state.winners), ())

    def _award(self, seat: int) -> Award:
        roster, tallies = self.context.roster, self.match.tallies
        before_ms, fastest_us = roster[seat].quickest_ms, tallies[seat].fastest_us
        if fastest_us and (before_ms is None or fastest_us < before_ms * MS):
            roster.change(seat, quickest_ms=fastest_us // MS)
            self.context.remember()
        return award(seat, tallies, before_ms and before_ms * MS)

    def _give_awards(self) -> None:
        self.enter("awards")
        self.prompt = None if self.context.bedtime.due else Prompt("knock")
        self.after(self.context.speech_left_us, self._present_newcomer)

    def _present_newcomer(self) -> None:
        context, guest = self.context, self._view.newcomer
        if guest:
            context.house.call(guest)
            context.say_next(context.house.line_for(guest), "house_new")
        self.after(context.speech_left_us, partial(self._give, 0))

    def _give(self, n: int) -> None:
        awards = self._view.awards
        if n < len(awards):
            self._view = replace(self._view, praised=awards[n].seat)
            lines = to_seat("name", awards[n].seat), f"award_{awards[n].kind}"
            self.after(self.context.say_next(*lines), partial(self._give, n + 1))
        elif self.context.bedtime.due:
            self.done()
        else:
            self._view = replace(self._view, praised=None, asks=True)
            self.enter("again")
            self.ask(Prompt("knock"), "again")
            self.after(self.context.speech_left_us + REMIND_US + TURN_US, self.done)

    def view(self) -> WinnerView:
        return self._view

    def lit(self) -> tuple[int, ...]:
        return self._view.winners

    def clicks(self, seat: int) -> bool:
        return True

    def on_press(self, press: Press) -> None:
        self.context.counted = True  # as a cheer, at least
        if self.phase == "again" and not press.robot and press.t_us >= self.shown_us:
            self.done()

    def on_touch(self, touch: Touch) -> None:
        self.on_go(Knock(touch.t_us))

    def on_go(self, knock: Knock) -> bool:
        if self.phase == "cheering" or self.context.bedtime.due:
            return False
        self.again = True
        self.done()
        return True
