"""A saved game is offered: a knock goes on with it."""

from typing import Literal

from ...messages import Knock, Press
from ..pace import TURN_US
from ..views import Prompt, ResumeView
from .play import PlayScene


class Resume(PlayScene[Literal["go_on", "new"]]):
    def start(self) -> None:
        self.enter("go_on")
        self.ask(Prompt("knock"), "resume")

    def stage(self) -> ResumeView:
        return ResumeView(self.match.state.game, self.match.state.expert, self.phase == "go_on")

    def on_press(self, press: Press) -> None:
        self.room.say()
        if self.phase == "new":
            self.start()
        else:  # a stray slap must not leave the game one knock from being lost
            self.enter("new", TURN_US // 2, self.start)
            self.ask(Prompt("knock"), "new_game")

    def on_go(self, knock: Knock) -> bool:
        self.done()
        return True
