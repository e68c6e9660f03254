"""Pigs: the knocker brings the card's characters to the door, helped or in secret.

helped  -> helped, and after the last character -> done     at each knock
unseen  -> dusk -> night    while the knocker holds their button
night   -> secret           when they let go; a new hold leads back to dusk
secret  -> secret, and after the last character -> done     at each knock
done    -> mistake          if those were not the card's characters
any that waits for the knocker -> helped, with the kit knocking, when time is up
"""

from collections import Counter

from toctoc_pi.messages import Knock, Press, Release
from toctoc_pi.rules import CHARACTERS, Deal, KnockOn
from toctoc_pi.rules.cards import Card
from toctoc_pi.rules.catch import CatchState
from toctoc_pi.rules.events import RoundEnded
from toctoc_pi.table.context import SceneContext
from toctoc_pi.table.match import Match
from toctoc_pi.table.scene import Then
from toctoc_pi.table.scenes.play import PlayScene
from toctoc_pi.table.timing import BURST_GAP_US, MS, REMIND_US, RESULT_US, SECOND
from toctoc_pi.table.views import Prompt, ReplyKind

from ..difficulty import shows_knocks
from ..view import KnockingPhase, KnockingView

_MISTAKES_BEFORE_HELP = 2
_QUICK_MS = 1000  # a seat of no age that is this quick can keep a secret
_AT_DOOR_US = 700 * MS  # each character shows this long, however fast the knocks came
_PEEK_HOLD_US = 450 * MS
_LONGEST_PEEK_US = 8 * SECOND
_LONGEST_KNOCKING_US = 45 * SECOND
_DUSK_US = 900 * MS  # once the others know to close their eyes


class Knocking(PlayScene[KnockingPhase, CatchState]):
    """Knocks are taken at any speed, and shown no faster than a child can follow."""

    def __init__(self, context: SceneContext, match: Match[CatchState], done: Then) -> None:
        super().__init__(context, match, done)
        self._knocker = match.in_turn
        self._card: Card = ()  # dealt at the start
        self._knocked = list(match.state.knocked)
        self._shown = len(self._knocked)
        self._door_free_us = context.now_us
        self._last_chance_us = context.now_us + _LONGEST_KNOCKING_US
        self._at_door: str | None = None
        self._cursor = 0
        self._dawn_us = self._last_knock_us = context.now_us
        self._last_on = ""
        self._doubtful: str | None = None  # a wrong knock, which may yet prove to be drumming
        self._looked = self._pressing = self._by_kit = self._mistake = False

    def start(self) -> None:
        match = self.match
        if match.state.card is None:
            match.act(Deal(match.state.turn))
        assert match.state.card
        self._card = match.state.card
        if not self._keeps_a_secret:
            self.enter("helped")
            self.await_turn("knock", "knock_helped", self._kit_takes_over, announce=True)
        else:
            self.enter("unseen")
            self.await_turn("hold", "hold_to_look", self._time_is_up, announce=True)

    @property
    def _keeps_a_secret(self) -> bool:
        match, seat, roster = self.match, self._knocker, self.context.roster
        erring = match.counts["mistakes", seat] >= _MISTAKES_BEFORE_HELP
        age = roster[seat].age
        old_enough = age != "little" if age else roster.pace_ms(seat) < _QUICK_MS
        return old_enough and not (erring or match.robot(seat) or match.at_door != seat)

    def view(self) -> KnockingView:
        match, phase = self.match, self.phase
        stay = shows_knocks(self.context, match) or phase == "mistake"
        return KnockingView(
            phase,
            self._knocker,
            size=len(self._card),
            count=self._shown,
            at_door=self._at_door,
            knocked=tuple(self._knocked[: self._shown]) if stay else (),
            cursor=self._cursor
            if phase == "secret" and not self.context.config.story_pads
            else None,
            card=self._card if phase in ("night", "mistake") else None,
        )

    @property
    def between_hands(self) -> bool:
        return self.phase in ("helped", "unseen") and not self._shown

    def lit(self) -> tuple[int, ...]:
        return (self._knocker,)

    def clicks(self, seat: int) -> bool:
        return seat != self._knocker and super().clicks(seat)

    def unused_slap(self, seat: int) -> ReplyKind:
        if seat != self._knocker:
            return super().unused_slap(seat)
        return "counted" if self._pressing else "not_yours"

    @property
    def _all_knocked(self) -> bool:
        return len(self._knocked) == len(self._card)

    # Looking at the card in secret, and moving the door knocker.

    def on_press(self, press: Press) -> None:
        if press.seat == self._knocker and self.phase in ("unseen", "secret"):
            self._pressing = not self._all_knocked
            if self._pressing and self._shown == len(self._knocked):
                self.at(press.t_us + _PEEK_HOLD_US, self._dusk, "hold")

    def on_release(self, release: Release) -> None:
        if release.seat != self._knocker or not self._pressing:
            return
        self._pressing = False
        self.cancel("hold")
        if self.phase in ("dusk", "night"):
            self._dawn()
        elif self.phase == "secret":
            self._cursor = (self._cursor + 1) % len(CHARACTERS)
            if self._shown == len(self._knocked):
                self._limit()

    def _dusk(self) -> None:
        self.match.slow_to_knock.discard(self._knocker)
        self._at_door = None
        self.context.play("night")
        in_full = self.context.fixed or self.context.first_time("dusk")
        speech_us = self.context.say("close_eyes")
        self.enter("dusk", speech_us + 300 * MS if in_full else _DUSK_US, self._night)
        self.prompt = Prompt("close-eyes")

    def _night(self) -> None:
        self._looked = True
        self.enter("night", _LONGEST_PEEK_US, self._dawn)
        self.ask(Prompt("look", self._knocker), "let_go", in_us=2 * SECOND)

    def _dawn(self) -> None:
        self._pressing = False
        self._dawn_us, self._doubtful = self.context.now_us, None
        self.context.say("open_eyes")
        self.enter("secret" if self._looked else "unseen")
        self._ask_again(in_us=0)

    def _ask_again(self, in_us: int) -> None:
        if self.phase == "unseen":
            self.ask(Prompt("hold", self._knocker), "hold_to_look")
        else:
            secret = "knock_pads" if self.context.config.story_pads else "knock_secret"
            line = "knock_helped" if self.phase == "helped" else secret
            if self.phase == "secret" and self.context.first_time(secret):
                self.context.explain(line)
                in_us = self.context.speech_left_us + REMIND_US
            self.ask(Prompt("knock", self.match.at_door), line, in_us=in_us)
        self._limit()

    def _limit(self) -> None:
        if self.context.now_us < self._last_chance_us:
            self.limit_turn(self._time_is_up, self.context.speech_left_us)
        else:
            self.after(0, self._kit_takes_over)

    # Knocking.

    def on_knock(self, knock: Knock) -> None:
        if self.phase not in ("helped", "secret") or self._all_knocked:
            return
        context, helped = self.context, self.phase == "helped"
        if not (context.fixed or knock.robot) and context.burst_us < self._dawn_us:
            return  # that child was drumming already
        self.turn_taken()
        self._by_kit = False
        if helped:
            self._knock_on(self._missing())
        elif not context.config.story_pads:
            self._knock_in_secret(knock, CHARACTERS[self._cursor])
        elif knock.pad:
            self._knock_in_secret(knock, CHARACTERS[knock.pad - 1])

    def _knock_in_secret(self, knock: Knock, character: str) -> None:
        """Anybody can drum on the door, so a wrong knock counts only if it stands alone."""
        context, doubtful = self.context, self._doubtful
        same_place = character == self._last_on or not context.config.story_pads
        drummed = same_place and knock.t_us - self._last_knock_us < BURST_GAP_US
        self._last_knock_us, self._last_on, self._doubtful = knock.t_us, character, None
        if doubtful and not drummed:
            self._knock_on(doubtful)
        if self._all_knocked:
            return
        if context.fixed or character in Counter(self._card) - Counter(self._knocked):
            self._knock_on(character)
        elif not drummed:
            context.counted, self._doubtful = True, character
            self._await_doubt()

    def _await_doubt(self) -> None:
        self.at(self._last_knock_us + BURST_GAP_US, self._settle_doubt, "doubt")

    def _settle_doubt(self) -> None:
        doubtful, self._doubtful = self._doubtful, None
        if doubtful and self.phase == "secret" and not self._all_knocked:
            self._knock_on(doubtful)

    @property
    def slap_may_knock(self) -> bool:
        return self.phase != "secret" and super().slap_may_knock  # there it moves the knocker

    def _time_is_up(self) -> None:
        """A press that has just begun may yet be a hold."""
        self.after(_PEEK_HOLD_US if self._pressing else 0, self._kit_takes_over)

    def _kit_takes_over(self) -> None:
        self._by_kit, self._pressing = True, False
        self.enter("helped")
        self.context.play("knock")
        self._knock_on(self._missing())

    def _missing(self) -> str:
        return self.context.dice.pick(
            list((Counter(self._card) - Counter(self._knocked)).elements())
        )

    def _knock_on(self, character: str) -> None:
        match = self.match
        events = match.act(KnockOn(match.player(self._knocker), character))
        self._mistake = any(isinstance(event, RoundEnded) for event in events)
        self._knocked.append(character)
        self.cancel("next")
        self.cancel("hold")
        self.at(self._door_free_us, self._bring_to_door, "door")

    def _bring_to_door(self) -> None:
        context = self.context
        self._at_door = self._knocked[self._shown]
        self._shown += 1
        self._door_free_us = context.now_us + _AT_DOOR_US
        context.hush()
        context.play(f"character-{self._at_door}")
        if not context.fixed:
            context.say(f"character-{self._at_door}")
        if self._shown == len(self._card):
            self.enter("done", _AT_DOOR_US + (300 if context.fixed else 150) * MS, self._finish)
            return
        self.enter(self.phase)
        self._await_doubt()
        if self._shown < len(self._knocked):
            self.at(self._door_free_us, self._bring_to_door, "door")
        elif self._by_kit:
            self.after(_AT_DOOR_US + 200 * MS, self._kit_takes_over)
        else:
            self._ask_again(in_us=REMIND_US)
            if self._pressing:
                self.after(_PEEK_HOLD_US, self._dusk, "hold")

    def _finish(self) -> None:
        counts, mistakes = self.match.counts, ("mistakes", self._knocker)
        counts[mistakes] = counts[mistakes] + 1 if self._mistake else 0
        if not self._mistake:
            self.done()
            return
        self._at_door = None
        self.context.play("wrong")
        self.enter("mistake", max(self.context.say("mistake"), RESULT_US), self.done)
