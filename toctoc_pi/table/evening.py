"""Which scene follows which: lobby, choice, opening, first round, the game, the winner."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from .. import rules
from ..rules.cards import PLAYERS, Game
from ..rules.catch import CatchState
from ..rules.wolf import WolfState
from .config import Age
from .lessons import lesson_state
from .match import Match
from .memory import Memory
from .outputs import Began
from .room import Room
from .scene import Scene
from .scenes.choose import Choose, Option
from .scenes.duel_turn import DuelTurn
from .scenes.free_hands import FreeHands, all_have_sticks
from .scenes.knocking import Knocking
from .scenes.lantern import Lantern
from .scenes.lobby import Lobby
from .scenes.opening import Opening
from .scenes.resume import Resume
from .scenes.winner import Winner
from .scenes.wolf import WolfHand


class Start(Struct, frozen=True):
    """Straight into a game: seats 1, 2, ... at these ages. No first player means by lot."""

    game: Game
    ages: tuple[Age, ...]
    expert: bool = False
    first: int | None = 1


class Evening:
    scene: Scene[Any]

    def __init__(self, room: Room, memory: Memory) -> None:
        self._room = room
        self._games = memory.games
        self._option: Option | None = None
        self._picked: tuple[int, ...] = ()
        self._first = 0  # the seat that starts the game, once a first round has been played
        self._told_of_sticks = False
        self.match: Match | None = None
        if memory.state and not memory.state.winners:
            self._offer(Match(room, memory.state, memory.playing))
        else:
            self.lobby()

    @property
    def memory(self) -> Memory:
        match = self.match
        state = match.state if match and not match.practice and not match.state.winners else None
        return Memory(
            self._room.roster.memory,
            match.seats if match and state else (),
            state if isinstance(state, WolfState) else None,
            state if isinstance(state, CatchState) else None,
            tuple(sorted(self._room.known)),
            self._games,
        )

    @property
    def playing(self) -> tuple[int, ...]:
        return self.match.seats if self.match else self._picked

    def lobby(self) -> None:
        self._picked = ()
        again, self.match = self._option is not None, None
        self._room.roster.send_robots_away()
        self._room.remember()
        self._room.say()
        self._go(Lobby(self._room, self._choose, again))

    def start(self, start: Start) -> None:
        room, roster = self._room, self._room.roster
        roster.send_robots_away()
        for seat in roster.present:
            roster.change(seat, present=False)
        for seat, age in enumerate(start.ages, 1):
            roster.seat(seat, age)
        room.voice.hush(room.now_us)
        self._option = (start.game, start.expert)
        seats = roster.pick_players(start.game, room.dice)
        self._begin(self._option, seats, start.first or room.dice.pick(seats))

    def _go(self, scene: Scene[Any]) -> None:
        self.scene = scene
        if not self._room.say_next():
            self._room.voice.caption = ""
        scene.start()

    def _offer(self, match: Match) -> None:
        def answered() -> None:
            if resume.phase == "new":
                self.lobby()
                return
            self._room.say()
            self._room.emit(Began(self._room.now_us, match.state, ()))
            self._play()

        self.match, match.resumed = match, True
        match.touched.update(match.seats)
        self._option = (match.state.game, match.state.expert)
        resume = Resume(self._room, match, answered)
        self._go(resume)

    def _choose(self) -> None:
        children = self._room.roster.children
        usual: Option = ("wolf" if len(children) <= PLAYERS["wolf"][-1] else "pigs", False)
        chooser = children[self._games % len(children)]
        scene: Choose = Choose(
            self._room, lambda: self._open(scene.option), chooser, self._option or usual
        )
        self._go(scene)

    def _open(self, option: Option) -> None:
        room, self._option = self._room, option
        seats = self._picked = room.roster.pick_players(option[0], room.dice)
        children = [seat for seat in seats if not room.roster[seat].robot]
        room.say(*["queue"] * (len(children) < len(room.roster.children)))
        if len(children) == 1:
            self._teach(option, seats, children[0])
            return

        def decided() -> None:
            assert opening.first
            self._teach(option, seats, opening.first)

        opening = Opening(room, decided, option[0], tuple(children))
        self._go(opening)

    def _teach(self, option: Option, seats: tuple[int, ...], first: int) -> None:
        room, (game, expert) = self._room, option
        if game in room.known or not room.choices.first_rounds:
            self._begin(option, seats, first)
            return
        state = lesson_state(
            game, expert, len(seats), self._teacher(game, seats, first), self._seed()
        )
        self.match, self._first = Match(room, state, seats, practice=True), first
        room.say_next("lesson_start", *["lesson_pigs"] * (game == "pigs"))
        self._play()

    def _taught(self, lesson: Match) -> None:
        self._room.known.add(lesson.state.game)
        self._room.say("lesson_done")
        self._begin((lesson.state.game, lesson.state.expert), lesson.seats, self._first)

    def _teacher(self, game: Game, seats: Sequence[int], first: int) -> int:
        """Who starts the first round. A lone child learns pigs by catching, so a robot knocks."""
        robots = [seat for seat in seats if self._room.roster[seat].robot]
        alone = game == "pigs" and len(seats) - len(robots) == 1
        return seats.index(robots[0] if alone else first) + 1

    def _seed(self) -> int:
        return self._room.dice.roll()

    def _begin(self, option: Option, seats: tuple[int, ...], first: int) -> None:
        room, (game, expert) = self._room, option
        state, events = rules.new_game(
            game,
            len(seats),
            first=seats.index(first) + 1,
            seed=self._seed(),
            expert=expert,
            short=room.choices.short_games,
        )
        self.match, self._told_of_sticks = Match(room, state, seats), False
        self._games += 1
        room.emit(Began(room.now_us, state, events))
        room.remember()
        if any(map(self.match.head_start_us, seats)):
            room.say_next("head_start")
        self._play()

    def _play(self) -> None:
        """The scene that the state of the game calls for."""
        room, match = self._room, self.match
        assert match
        state = match.seen = match.state
        if match.practice and (match.rounds or isinstance(self.scene, WolfHand)):
            self._taught(match)
        elif state.winners:
            self._go(Winner(room, match, self._after_game))
        elif isinstance(state, WolfState):
            self._go(WolfHand(room, match, self._play))
        elif state.catching:
            self._go(
                (FreeHands if self._hands_are_free(match) else Lantern)(room, match, self._play)
            )
        else:
            self._go((Knocking if state.game == "pigs" else DuelTurn)(room, match, self._play))

    def _hands_are_free(self, match: Match) -> bool:
        if all_have_sticks(self._room, match):
            self._told_of_sticks = False
            return True
        if self._room.devices.with_pairs & set(match.children) and not self._told_of_sticks:
            self._told_of_sticks = True
            self._room.say("too_few_sticks")
        return False

    def _after_game(self) -> None:
        """A child who touched nothing for a whole game has left."""
        assert self.match
        for seat in self.match.children:
            if seat not in self.match.touched and not self.match.tallies[seat].knocks:
                self._room.roster.change(seat, present=False)
        self.lobby()
