"""Duel: the player in turn knocks, and their card turns over."""

from typing import Literal

from ...messages import Knock
from ...rules import Deal
from ..pace import TURNING_US
from ..views import CatchingView
from .catching import table_view
from .play import PlayScene


class DuelTurn(PlayScene[Literal["turn", "turning"]]):
    def start(self) -> None:
        self.enter("turn")
        self.await_turn("knock", "knock_to_flip", self._flip, announce=self.match.rounds < 2)

    def stage(self) -> CatchingView:
        return table_view(self.phase, self.match.catch, seat=self.match.in_turn)

    def on_go(self, knock: Knock) -> bool:
        if self.phase != "turn" or knock.t_us < self.shown_us:
            return False
        self.turn_taken()
        self._flip()
        return True

    def _flip(self) -> None:
        self.room.voice.hush(self.room.now_us)
        self.room.play("flip")
        self.enter("turning", TURNING_US, self._land)

    def _land(self) -> None:
        self.match.act(Deal(self.match.catch.turn))
        self.done()
