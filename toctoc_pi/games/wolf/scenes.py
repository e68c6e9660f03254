"""One hand of the wolf game: flips, a call, and who is at the door.

turn     -> turning  at a knock, or when time is up
turning  -> look
look     -> turn     when time is up; by way of `missed` if a three has gone by uncalled
any of these three -> race at a right slap, and -> called at a wrong one
race     -> called   when the first animal is at the door
called   -> count -> door -> chase, for the bad wolf; or -> wrong
"""

from collections.abc import Sequence

from msgspec.structs import replace

from toctoc_pi.messages import Knock, Press
from toctoc_pi.rules import Call, Flip
from toctoc_pi.rules.cards import (
    COLOURS,
    IGOR,
    KIDS,
    LUCA,
    SPACES,
    TOC_CARDS,
    TocCard,
    count,
    three_of,
)
from toctoc_pi.rules.events import Drew, HandEnded
from toctoc_pi.rules.turns import put
from toctoc_pi.rules.wolf import WolfState
from toctoc_pi.table.context import SceneContext
from toctoc_pi.table.match import Match
from toctoc_pi.table.scene import Then
from toctoc_pi.table.scenes.play import PlayScene
from toctoc_pi.table.showings import Showings
from toctoc_pi.table.timing import LESSON_TURN_US, MS, RESULT_US, SECOND, TURNING_US
from toctoc_pi.table.views import Prompt, ReplyKind

from .view import WolfPhase, WolfView

Board = tuple[TocCard | None, ...]

_FLIPPING = ("look", "turn", "turning")
_VERDICTS = ("door", "chase", "wrong")
_CROWD = 3  # among so many children somebody slips in most hands, and a game would drag on
_POINTER_US = 700 * MS
_DOOR_US = 2 * SECOND
_GREETING_US = 1600 * MS
_COUNT_US = 350 * MS  # where the tocs are counted without words


class WolfHand(PlayScene[WolfPhase, WolfState]):
    def __init__(self, context: SceneContext, match: Match[WolfState], done: Then) -> None:
        super().__init__(context, match, done)
        self._view = WolfView("turn", match.state.layout.showing)
        self._boards: Showings[Board] = Showings((None,) * SPACES)
        self._space = 0  # where the next card lands
        self._late = False
        self._nappers: list[int] = []
        self._out: list[int] = []
        self._uncalled: Board | None = None  # the last board that showed three
        self._guest: str | None = None
        self._returned: tuple[str, ...] = ()

    def start(self) -> None:
        self.match.wake_if_all_nap(self.match.seats)
        if any(self._view.board):
            self._look(None)
        else:
            self._turn(announce=True)

    def view(self) -> WolfView:
        out = tuple(self._out)
        return replace(self._view, phase=self.phase, photo=self.photo, lanes=self.lanes, out=out)

    @property
    def between_hands(self) -> bool:
        return self.phase == "turn" and not any(self._view.board)

    def unused_slap(self, seat: int) -> ReplyKind:
        return "not_yours" if seat in self._out else super().unused_slap(seat)

    def lit(self) -> tuple[int, ...]:
        return (self._view.seat,) if self._view.seat else ()

    def _show(
        self, seat: int | None = None, pointer: int | None = None, landed: int | None = None
    ) -> None:
        state = self.match.state
        self._view = WolfView(self.phase, state.layout.showing, seat, pointer, landed)

    # Flipping.

    def _turn(self, announce: bool = False) -> None:
        match, context, seat = self.match, self.context, self.match.at_door
        self.enter("turn")
        self._space = context.dice.pick(self._good_spaces())
        pads = context.config.story_pads
        self._show(seat=seat, pointer=None if pads else self._space)
        if not (pads or match.practice) and context.roster[seat].age in ("middle", "big"):
            self.after(_POINTER_US, self._step_pointer, "pointer")
        if not (pads or any(self._view.board)) and context.first_time("pointer"):
            context.explain("pointer")
        self.await_turn("knock", "knock_a_pad" if pads else "knock_to_flip", self._flip, announce)

    @property
    def _crowded(self) -> bool:
        return len(self.match.children) >= _CROWD and not self.context.fixed

    def _good_spaces(self) -> Sequence[int]:
        """Return the free spaces. On a full board a crowd gets one that makes three, if any."""
        layout, board = self.match.state.layout, self._view.board
        spaces = [space for space, card in enumerate(board) if card is None]
        if not spaces and self._crowded:
            card = TOC_CARDS[layout.piles[layout.turn - 1][0]]
            spaces = [space for space in range(SPACES) if three_of(put(board, space + 1, card))]
        return spaces or range(SPACES)

    def _step_pointer(self) -> None:
        self._space = (self._space + 1) % SPACES
        self._view = replace(self._view, pointer=self._space)
        self.after(_POINTER_US, self._step_pointer, "pointer")

    def on_go(self, knock: Knock) -> bool:
        if self.phase in _VERDICTS:
            return self.cut_short(knock)
        if self.phase != "turn" or knock.t_us < self.shown_us:
            return False
        if knock.pad and knock.pad <= SPACES:
            spoils_lesson = self.match.practice and self._view.board[knock.pad - 1]
            self._space = self._space if spoils_lesson else knock.pad - 1
        self.turn_taken()
        self._flip()
        return True

    def _flip(self) -> None:
        self._show(seat=self.match.at_door, pointer=self._space)
        self.context.play("flip")
        self.enter("turning", TURNING_US, self._land)

    def _land(self) -> None:
        self.match.act(Flip(self.match.state.turn, self._space + 1))
        self._look(self._space)

    def _look(self, landed: int | None) -> None:
        self.enter("look")
        self._show(landed=landed)
        self._boards.add(self._view.board)
        self.prompt = Prompt("look")
        self.context.hush()
        if self.match.practice and sum(map(bool, self._view.board)) == 1:
            self.context.explain("lesson_wolf")

    def on_shown(self) -> None:
        if self.phase != "look":
            return
        self._boards.shown(self.shown_us)
        if self.match.practice and (colour := three_of(self._view.board)):
            self._view = replace(self._view, colour=colour)
            self.ask(Prompt("look"), "lesson_three")
            self.after(LESSON_TURN_US, self._give_up)
        else:
            speech_us = self.context.speech_left_us if self.match.practice else 0
            self.at(self.shown_us + max(self.match.times.look_us, speech_us), self._looked)

    def _looked(self) -> None:
        uncalled, board = self._uncalled, self._view.board
        self._uncalled = board if three_of(board) else None
        if uncalled and not self._uncalled and not self.context.fixed:
            self._view = WolfView("missed", uncalled, colour=three_of(uncalled), tocs=3)
            self.enter("missed", max(self.context.say("missed_three"), RESULT_US), self._go_on)
        else:
            self._turn(announce=self.match.practice)

    def _go_on(self) -> None:
        """Perhaps nobody is watching any more, so the table may now see who is here."""
        match = self.match
        for seat in filter(match.awake, match.children):
            match.silent[seat] += 1
            if seat not in self._out:
                match.paces.missed(seat)
        self.done()

    def _give_up(self) -> None:
        self.match.rounds += 1
        self.done()

    # Calling.

    def on_press(self, press: Press) -> None:
        if not self.match.awake(press.seat) or press.seat in self._out:
            return
        if self.phase in _FLIPPING:
            self._judge(press)
        elif self.phase == "race":
            self.at(self.join_race(press).closes_us, self._called_rightly)
        elif self.race and (self.phase == "called" or not self.context.fixed):
            self.join_race(press)

    def _judge(self, press: Press) -> None:
        match = self.match
        meant = self._boards.meant_by(press.t_us, match.late_us(press.seat), three_of)
        late = meant is not self._boards.latest
        before = match.state.before
        if not any(meant.content) or (late and not (before and before.showing == meant.content)):
            return
        if match.practice and not three_of(meant.content):
            self.context.say("too_few")
            return
        if not three_of(meant.content) and self._is_a_slip(press.seat):
            match.slapped_wrongly(press.seat)
            self._out.append(press.seat)
            self.context.play("refused")
            return
        self._late = late
        self._view = WolfView("race", meant.content)
        if three_of(meant.content):
            self.open_race((seat for seat in match.seats if seat not in self._out), meant.shown_us)
            self.enter("race")
            self.on_press(press)
        else:
            match.slapped_wrongly(press.seat)
            self._call(press.seat, self._explain)

    def _is_a_slip(self, seat: int) -> bool:
        """In a crowd, a first wrong slap costs the rest of the hand and is no call."""
        match = self.match
        others = [s for s in match.children if match.awake(s) and s not in (seat, *self._out)]
        return self._crowded and bool(others) and not match.naps.erring(seat)

    def _called_rightly(self) -> None:
        assert self.race
        self._call(self.race.decide(), self._count)

    def _call(self, seat: int, then: Then) -> None:
        events = self.match.act(Call(self.match.player(seat), self._late))
        self._guest = next((event.guest for event in events if isinstance(event, Drew)), None)
        self._returned = next(e.returned for e in events if isinstance(e, HandEnded))
        self._nappers = self.match.end_round(seat if self._guest else None)
        self._view = replace(self._view, seat=seat)
        self.enter("called", self.context.say("whos_there") + 100 * MS, then)

    def _count(self) -> None:
        self._view = replace(self._view, colour=three_of(self._view.board), tocs=3)
        self.context.play("right")
        aloud = self.context.fixed or self.match.practice or self.match.rounds == 1
        count_us = self.context.say("count") + 200 * MS if aloud else _COUNT_US
        self.enter("count", count_us, self._open_door)

    def _open_door(self) -> None:
        guest, context = self._guest, self.context
        seat = self._view.seat
        assert seat and guest
        picture = context.house.picture_for(guest)
        points = tuple(map(context.house.as_cast, self.match.points(seat)))
        self._view = replace(self._view, guest=guest, returned=self._returned, points=points)
        context.play("wolf" if guest == IGOR else "door")
        if guest == IGOR and len(self._returned) > 1:
            self.enter("door", _DOOR_US // 2, self._chase)
            return
        if guest == IGOR:
            speech_us = context.say("igor_alone" if self._returned else "igor_stays")
        elif guest in (KIDS, LUCA):
            context.house.call(picture)
            speech_us = context.say(guest)
        else:
            speech_us = context.house.greet(picture)
            praise_us = context.say_next(self.praise(seat))
            speech_us = praise_us if context.fixed else speech_us  # else it runs on into the turn
        context.house.welcome(picture)
        self.enter("door", max(speech_us, _DOOR_US if context.fixed else _GREETING_US), self.done)

    def _chase(self) -> None:
        self.match.seen = self.match.state
        self._view = replace(self._view, returned=self._returned[:-1])
        self.enter("chase", max(self.context.say("igor_chases"), _DOOR_US), self.done)

    def _explain(self) -> None:
        board = self._view.board
        colour = max(COLOURS, key=lambda colour: count(board, colour))
        tocs = count(board, colour)
        self._view = replace(
            self._view, colour=colour if tocs else None, tocs=tocs, returned=self._returned
        )
        self.match.seen = self.match.state
        lines = ["too_many" if tocs > 3 else "too_few"]
        lines += ["goes_home"] * len(self._returned)
        self.context.play("wrong")
        self.tell_result("wrong", lines, self._nappers, RESULT_US)
