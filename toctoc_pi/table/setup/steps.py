"""The guided set-up: which buttons, door and sticks there are, and how they behave.

    step    ends when                                        is left out
    rest    two seconds have passed                          without real pins
    order   the first button comes again, or none comes
    knock   five knocks rang well, or at a slap
    slap    five slaps have shaken the door                  without a piezo that answered
    pads    each story pad has had its knock                 without story pads
    sticks  each seat has pushed or slapped, or at a knock   without a USB device
    done    at a knock or a slap

Throughout, a pin that stays "pressed" is taken to rest that way. Nothing is stored before
`done`, so a power cut leaves the table as it was.
"""

from collections import Counter, deque
from functools import partial

from ...messages import (
    BUTTONS,
    INPUTS,
    KEYBOARD,
    KNOCKER,
    NEVER,
    PADS,
    Edge,
    Knock,
    Level,
    Press,
    Rang,
    Reread,
    Stick,
)
from ..context import SceneContext
from ..inputs.roles import InputMap
from ..inputs.saved import device_of
from ..outputs import Chose, Finished, Value
from ..scene import Scene, Then
from ..timing import MS, SECOND
from ..views import Prompt
from ..views.setup import GESTURES, Advice, SetUpPhase, SetUpView
from .door_tuning import SAMPLES, TOO_HOT_MS, DoorTuning, ring_ms
from .draft import Draft
from .stick_lesson import StickLesson

_RESTS_US = 1_500 * MS  # no slap or knock lasts this long
_CONTACT_US = 300
_TRACE_US = 2 * SECOND
_SETTLE_US = 600 * MS
ANSWER_US = 12 * SECOND
_PATIENCE_US = 120 * SECOND


class SetUp(Scene[SetUpPhase]):
    wired, pauses = True, False

    def __init__(self, context: SceneContext, done: Then) -> None:
        super().__init__(context, done)
        self._draft, self._door = Draft(context.devices, context.config), DoorTuning()
        self._steps = self._plan_steps()
        self._trace: deque[tuple[int, int]] = deque(maxlen=400)
        self._down_us: dict[str, int] = {}  # by source
        self._slapped_us: dict[str, int] = {}  # by source, clockwise
        self._knocked: Counter[str] = Counter()  # by source
        self._stick = StickLesson()
        self._count = 0
        self._door_answered = False
        self._advice: Advice = ""
        self._results: dict[str, Value] = {}

    def _plan_steps(self) -> list[SetUpPhase]:
        return ["rest", "order", "knock", "slap", "pads", "sticks", "done"]

    def _applies(self, step: SetUpPhase) -> bool:
        context = self.context
        keys = KEYBOARD in map(device_of, self._slapped_us)
        return {
            "rest": context.config.real_pins,
            "slap": self._door_answered and self._is_piezo,
            "pads": context.config.story_pads,
            "sticks": keys or bool(context.devices.plugged_in),
        }.get(step, True)

    @property
    def _is_piezo(self) -> bool:
        most_knocked = max(+self._knocked, key=self._knocked.__getitem__, default=KNOCKER)
        return self.context.config.real_pins and most_knocked in (KNOCKER, *PADS)

    @property
    def _doors(self) -> list[str]:
        """A source that was pressed only once or twice was pressed by mistake."""
        return [source for source, times in self._knocked.items() if times > 2]

    @property
    def _needed(self) -> int:
        counts = {"order": len(BUTTONS), "pads": len(PADS), "sticks": len(self._slapped_us)}
        return counts.get(self.phase, SAMPLES)

    def start(self) -> None:
        self._next()

    def view(self) -> SetUpView:
        learned, done = self._draft.learned, self.phase == "done"
        results = (
            (k, str(list(v) if isinstance(v, tuple) else v)) for k, v in self._results.items()
        )
        sticks = {button for button, _ in learned.sticks.values()}
        return SetUpView(
            self.phase,
            self._count,
            self._needed,
            tuple(edge for edge in self._trace if self.context.now_us - edge[0] < _TRACE_US),
            tuple(self._door.shakes_ms if self.phase == "slap" else self._door.knocks_ms)[
                -SAMPLES:
            ],
            self._advice,
            buttons=len(self._slapped_us),
            door=self._door_answered,
            sticks=tuple(seat for seat, button in enumerate(learned.order, 1) if button in sticks),
            direction=self._stick.asked,
            order_waits=done and self.context.devices.order_waits,
            results=tuple(results) if done else (),
        )

    def lit(self) -> tuple[int, ...]:
        if self.phase == "sticks":
            return (self._draft.learned.order[self._count],)
        slapped = self._slapped_us if self.phase == "order" else ()
        return tuple(BUTTONS.index(source) + 1 for source in slapped if source in BUTTONS)

    # From step to step.

    def _next(self) -> None:
        while not self._applies(step := self._steps.pop(0)):
            continue
        self.enter(step)
        self.prompt = Prompt(gesture) if (gesture := GESTURES[step]) else None
        self._count = 0
        self._down_us.clear()
        if step == "done":
            self._store()
        self._reread()
        self._wait()

    def _reread(self) -> None:
        for pin in INPUTS:
            self.context.emit(Reread(pin))

    def _wait(self) -> None:
        """Set how long the step waits for its next answer."""
        match self.phase:
            case "rest":
                self.after(_RESTS_US + _SETTLE_US, self._next)
            case "order" if self._slapped_us:
                self.after(ANSWER_US, self._end_order)
            case "order":
                self._wait_for_first_button()
            case "knock":
                self.after(_PATIENCE_US, self._give_up_on_door)
                self.after(4 * SECOND, self._heard_nothing, "advice")
            case "done":
                self.after(30 * SECOND, self._finish)
            case _:
                self.after(2 * ANSWER_US, self._next)

    def _wait_for_first_button(self) -> None:
        """A new kit waits for as long as it takes: its buttons may not work without set-up."""
        if not self.context.devices.is_new:
            self.after(_PATIENCE_US, self._finish)

    def _store(self) -> None:
        context = self.context
        if self._door_answered and self._is_piezo:
            self._results |= self._door.settings()
        self._draft.keep({*self._slapped_us, *+self._knocked})
        for key, value in self._results.items():
            context.emit(Chose(key, value))
        context.play("right")

    def _finish(self) -> None:
        self.context.emit(Finished(self._succeeded))
        self.done()

    @property
    def _succeeded(self) -> bool:
        return self.phase == "done"

    # Sources, before the map has given them a role.

    def on_source(self, change: Edge | Level) -> None:
        source = change.input
        if not change.level:
            self.cancel(f"rests-{source}")
            down_us = change.t_us - self._down_us.pop(source, NEVER)
            self._stick.released(source, change.t_us)
            if source in INPUTS and 0 <= down_us < _RESTS_US:
                self._draft.tapped(source)
            if self.phase == "order" and _CONTACT_US <= down_us < _RESTS_US:
                self._slapped(source, change.t_us)
        elif isinstance(change, Edge) or source not in self._down_us:
            if isinstance(change, Edge):
                self._pressed(source, change.t_us)
            self._down_us[source] = change.t_us if isinstance(change, Edge) else -NEVER
            if source in INPUTS and self.phase != "done":
                self.after(_RESTS_US, partial(self._rests, source), f"rests-{source}")

    def _rests(self, pin: str) -> None:
        self._down_us.pop(pin)
        self._draft.invert(pin)
        self.context.emit(Reread(pin))

    def _pressed(self, source: str, t_us: int) -> None:
        if self.phase == "knock":
            self._try_door(source)
        elif self.phase == "pads" and source in PADS:
            self._knocked[source] += 1
        elif self.phase == "sticks" and source not in INPUTS and self._draft.is_free(source):
            self._push(source, t_us)

    # The buttons.

    def _slapped(self, source: str, t_us: int) -> None:
        slapped_us = self._slapped_us
        if source not in slapped_us and self._may_be_a_button(source):
            slapped_us[source] = t_us
            self._count += 1
            self.context.play("join")
            self._wait()
            if self._count >= self._needed:
                self.after(_SETTLE_US, self._end_order)
        elif source == next(iter(slapped_us), None) and t_us - slapped_us[source] > _SETTLE_US:
            self._end_order()

    def _may_be_a_button(self, source: str) -> bool:
        """A slap shakes the door. On a keyboard encoder, though, the space bar may be a button."""
        if len(self._slapped_us) == len(BUTTONS) or source in PADS:
            return False
        if source == KNOCKER:
            keys = KEYBOARD in map(device_of, self._slapped_us)
            return keys and not self.context.config.real_pins
        return not InputMap(self.context.devices).steers(source)

    def _end_order(self) -> None:
        if self._slapped_us:
            self._draft.seat_buttons(list(self._slapped_us), self._keeps_numbers)
            wired = self.context.config.buttons
            order = self._draft.learned.order
            self._results["pins.seat_order"] = tuple(n for n in order if n <= wired)
        self._next()

    @property
    def _keeps_numbers(self) -> bool:
        return self.context.devices.order_is_held

    def on_press(self, press: Press) -> None:
        settled = press.t_us - self.since_us > _SETTLE_US
        if self.phase == "slap":
            self._count = min(self._count + 1, SAMPLES)
            if self._count == SAMPLES:
                self.after(SECOND, self._end_slaps)
        elif self.phase == "knock" and settled and self._count < SAMPLES:
            self._skip_door()
        elif self.phase == "sticks" and settled:
            self._next_stick()
        elif self.phase == "done" and settled:
            self._finish()

    # The door.

    def _try_door(self, source: str) -> None:
        if source not in PADS and not InputMap(self.context.devices).steers(source):
            self._draft.add_door(source)
            self._knocked[source] += source not in self._slapped_us

    def on_line(self, change: Edge | Level | Stick) -> None:
        if isinstance(change, Edge) and change.input not in BUTTONS:
            self._trace.append((change.t_us, change.level))

    def on_rang(self, rang: Rang) -> None:
        if self.phase == "slap" and self._count:
            self._door.shakes_ms.append(ring_ms(rang))
        elif self.phase == "pads" and rang.counted and ring_ms(rang) <= TOO_HOT_MS:
            self._door.others_ms.append(ring_ms(rang))
        elif self.phase == "knock":
            wanted = self._count < SAMPLES or self._door.is_rebound(rang)
            if wanted and self._door.add(rang):
                self._count_knock(rang)

    def _count_knock(self, rang: Rang) -> None:
        """Only knocks running that rang well count, so there is time to turn the trimmer."""
        too_hot = self._is_piezo and ring_ms(rang) > TOO_HOT_MS
        self._advice = "too_hot" if too_hot else "good" if self._is_piezo else ""
        self._count = 0 if too_hot else self._count + 1
        self._wait()
        if self._count == SAMPLES:
            self.cancel("advice")
            self.after(SECOND, self._end_knocks)

    def _heard_nothing(self) -> None:
        if any(name not in BUTTONS for name in self.context.faults):
            self._advice = "too_hot"
        elif self.context.devices.is_inverted(KNOCKER) and not self._door.knocks_ms:
            self._advice = "no_change"
        elif self._is_piezo:
            self._advice = "too_cold"

    def _end_knocks(self) -> None:
        self._door_answered, self._advice = True, ""
        self._draft.settle_doors(self._doors)
        self._draft.change(doorless=False)
        self._next()

    def _skip_door(self) -> None:
        """The pad's times stay as they are."""
        self._draft.settle_doors(None)
        if self.context.devices.is_new:
            self._draft.change(doorless=not self._door.knocks_ms)
        if not self._door.knocks_ms:
            self._knocked.clear()
        self._advice = ""
        self._next()

    def _give_up_on_door(self) -> None:
        self._skip_door()

    def _end_slaps(self) -> None:
        self._results["pad.crosstalk_ms"] = self._door.crosstalk_ms
        if self._door.hears_slaps:
            self._advice = "shakes"
        self._next()

    def on_knock(self, knock: Knock) -> None:
        settled = knock.t_us - self.since_us > _SETTLE_US
        if self.phase == "pads" and knock.pad == self._count + 1:
            self._count += 1
            self.after(_SETTLE_US if self._count == len(PADS) else ANSWER_US, self._next)
        elif self.phase == "sticks" and settled:
            self._next()
        elif self.phase == "done" and settled:
            self._finish()

    # The sticks.

    def _push(self, source: str, t_us: int) -> None:
        if self._stick.pushed(source, t_us):
            self.context.play("join")
            self._wait()
        if self._stick.complete:
            self._draft.add_stick(self._draft.learned.order[self._count], self._stick.ways)
            self._next_stick()

    def _next_stick(self) -> None:
        self._stick.next_stick()
        if self._count + 1 == self._needed:
            self._next()
        else:
            self._count += 1
            self._wait()
