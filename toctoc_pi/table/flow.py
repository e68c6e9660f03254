"""Which scene follows which.

lobby -> picker -> story -> who starts -> practice -> the game's own scenes -> winner
A knock at the winner's leads straight into the next game, and anything else to the lobby.
The picker also leads to the house and back. After the last game, goodnight takes the lobby's place.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from ..rules.events import Started
from ..rules.lineup import Lineup
from . import seating
from .config import Age
from .context import SceneContext
from .game import GameSpec, Setup
from .interludes import interlude
from .match import Match
from .outputs import Began
from .saved import SavedTable
from .scene import Scene, Then
from .scenes.choose import Choose, Option
from .scenes.goodnight import Goodnight, LastGame
from .scenes.host import Host
from .scenes.lobby import Lobby
from .scenes.resume import Resume
from .scenes.visit import Visit
from .scenes.winner import Winner
from .views import HOUSE, GameView, HostView


class Start(Struct, frozen=True):
    """Straight into a game: seats 1, 2, ... at these ages. No first seat means by lot."""

    game: str
    ages: tuple[Age | None, ...]
    expert: bool = False
    first: int | None = 1


class SceneFlow:
    scene: Scene[Any]

    def __init__(self, context: SceneContext, saved: SavedTable) -> None:
        self._context = context
        self._games = saved.games
        self._option: Option | None = None
        self._first = 0  # the seat that starts the game, once the practice is over
        self.match: Match[Any] | None = Match(context, saved.state) if saved.state else None
        self.chosen = False  # a game has been picked, though it may not have begun
        self.wake()

    @property
    def _unfinished(self) -> Match[Any] | None:
        match = self.match
        return match if match and not match.practice and not match.over else None

    @property
    def saved(self) -> SavedTable:
        context, match = self._context, self._unfinished
        return SavedTable(
            context.roster.saved,
            match.state if match else None,
            tuple(sorted(context.known)),
            self._games,
            context.devices.saved,
            context.house.saved,
            dict(context.levels),
        )

    @property
    def game(self) -> GameView | None:
        if not (self._option and self.chosen):
            return None
        context, (name, expert) = self._context, self._option
        spec = context.games[name]
        target = spec.target(self.match.state) if self.match else 0
        levels = 0 if context.fixed else spec.levels
        return GameView(name, expert, target, context.levels.get(name, 0), levels)

    def _go(self, scene: Scene[Any]) -> None:
        self.scene = scene
        if not self._context.speech_left_us:
            self._context.voice.caption = ""
        scene.start()

    # Before a game.

    def wake(self) -> None:
        """After a start or a sleep, offer the unfinished game, or else open the lobby."""
        context, match = self._context, self._unfinished
        if not match:
            self.lobby()
            return

        def answered() -> None:
            context.say()
            if resume.phase == "new":
                self.lobby()
            else:
                context.bedtime.playing()
                context.emit(Began(context.now_us, match.state, ()))
                self._play()

        match.resumed = self.chosen = True
        self._option = (match.state.game, match.state.expert)
        resume = Resume(context, match, answered)
        self._go(resume)

    def lobby(self) -> None:
        self.match, self.chosen = None, False
        self._context.remember()
        self._context.say()
        if self._context.bedtime.due:
            self._go(Goodnight(self._context, self.lobby))
        else:
            then = partial(self._warn_if_last, self._choose)
            self._go(Lobby(self._context, then, again=self._option is not None))

    def _warn_if_last(self, then: Then) -> None:
        if self._context.bedtime.next_is_last():
            self._go(LastGame(self._context, then))
        else:
            then()

    def start(self, start: Start) -> None:
        context, roster = self._context, self._context.roster
        roster.leave(*roster.children)
        for seat, age in enumerate(start.ages, 1):
            roster.arrive(seat)
            roster.change(seat, age=age or roster[seat].age)
        context.voice.break_off(context.now_us)
        self._option, self.chosen = (start.game, start.expert), True
        drawn = context.dice.shuffled(roster.children)  # an edge file's cards follow this throw
        context.house.new_game()
        self._begin(start.first or drawn[0])

    def _choose(self) -> None:
        context, children = self._context, self._context.roster.children
        roomy = (name for name, game in context.games.items() if len(children) <= game.players[-1])
        usual = self._option or (next(roomy, next(iter(context.games))), False)
        chooser = children[self._games % len(children)]
        scene: Choose = Choose(context, lambda: self._picked(scene.option), chooser, usual)
        self._go(scene)

    def _picked(self, option: Option) -> None:
        if option == HOUSE:
            self._go(Visit(self._context, self._choose))
        else:
            self._context.bedtime.playing()
            self._tell_story(option)

    @property
    def _spec(self) -> GameSpec:
        assert self._option
        return self._context.games[self._option[0]]

    def _tell_story(self, option: Option) -> None:
        context, self._option, self.chosen = self._context, option, True
        spec = self._spec
        context.house.new_game()
        context.say()
        told = f"story of {spec.name}"
        if told not in context.known:
            context.explain(*spec.story, *spec.goal)
            lines: Sequence[str] = ()
        else:
            lines = spec.goal

        def heard() -> None:
            context.known.add(told)
            self._open()

        self._go(Host(context, heard, HostView("story"), lines))

    def _open(self) -> None:
        context, children = self._context, tuple(self._context.roster.children)
        if len(children) == 1 or not self._spec.opening:
            self._teach(children[self._games % len(children)])
            return

        def decided() -> None:
            assert opening.first
            self._teach(opening.first)

        opening = self._spec.opening(context, decided, children)
        self._go(opening)

    def _deal(self, first: int, short: bool) -> Any:
        assert self._option
        context, spec = self._context, self._spec
        lineup: Lineup = seating.line_up(context.roster.children, spec.players)
        level = context.levels.get(spec.name, 0)
        player = lineup.player(first) or 1
        return spec.new(Setup(lineup, player, context.dice.roll(), self._option[1], short, level))

    def _teach(self, first: int) -> None:
        context, spec = self._context, self._spec
        if spec.name in context.known or not context.choices.first_rounds:
            self._begin(first)
            return
        self.match = Match(context, spec.lesson(self._deal(first, short=False)), practice=True)
        self._first = first
        context.explain("lesson_start", *spec.lesson_lines)
        self._play()

    def _begin(self, first: int) -> None:
        """Deal a game that counts."""
        context = self._context
        state = self._deal(first, context.choices.short_games)
        started = Started(state.game, state.expert, state.players, state.turn, state.lineup.teams)
        self.match = Match(context, state)
        self._games += 1
        context.bedtime.playing()
        context.emit(Began(context.now_us, state, (started,)))
        context.remember()
        self._play()

    # During a game.

    def _play(self) -> None:
        """Go to the scene that the state of the game calls for."""
        context, match = self._context, self.match
        assert match
        match.seen = match.state
        if match.practice and match.rounds:
            context.known.add(match.state.game)
            context.say("lesson_done")
            self._begin(self._first)
        elif match.over:
            winner: Winner = Winner(context, match, lambda: self._after_game(winner.again))
            self._go(winner)
        else:
            first = None if context.fixed else interlude(context, match, self._play)
            self._go(first or match.game.next_scene(context, match, self._play))

    def _after_game(self, again: bool) -> None:
        """To play again, whoever scored least starts."""
        context, match = self._context, self.match
        assert match
        if again and context.roster.children:
            context.hush()
            context.house.new_game()
            first = min(context.dice.shuffled(context.roster.children), key=match.score)
            self._warn_if_last(partial(self._begin, first))
        else:
            self.lobby()
