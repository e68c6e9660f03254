"""The live half of the doctor: each button, pad, lamp and stick in turn, with a verdict."""

from collections import deque

from ...messages import (
    BUTTONS,
    KNOCKER,
    NEVER,
    PADS,
    Checked,
    Edge,
    Finding,
    Knock,
    Level,
    Press,
    Release,
    Reread,
    Stick,
    Touch,
)
from ..context import SceneContext
from ..outputs import Finished, RunChecks, SaveEdges
from ..scene import Scene, Then
from ..timing import MS, SECOND, TURN_US
from ..views import Gesture, Prompt
from ..views.grown_ups import LineView, SelfTestPhase, SelfTestView, Verdict
from .tiles import SlapOrHold

_ANSWER_AFTER_US = 500 * MS  # sooner than this, it is the last answer over again
_SHAKING_US = 400 * MS
_STRAY_EDGES = 8


class SelfTest(Scene[SelfTestPhase]):
    wired, pauses = True, False

    def __init__(self, context: SceneContext, done: Then) -> None:
        super().__init__(context, done)
        config = context.config
        self._pads = [KNOCKER if n == config.knocker_pad else p for n, p in enumerate(PADS, 1)]
        pads = dict.fromkeys([KNOCKER, *(self._pads if config.story_pads else ())])
        devices = context.devices
        buttons = sorted(map(devices.button_of, devices.seats))  # as set-up found them, USB too
        self._inputs = [*(BUTTONS[n - 1] for n in buttons), *pads]
        self._pins = [*devices.wired_buttons, *pads]
        fitted = config.lamps or (config.usual_lamps if context.choices.button_lamps else 0)
        lamps = [f"lamp{n}" for n in buttons if n <= fitted and BUTTONS[n - 1] in self._pins]
        sticks = [f"stick{n}" for n in range(1, min(devices.plugged_in, len(BUTTONS)) + 1)]
        self._to_ask = [*self._inputs, *lamps, *sticks]
        self._ways: dict[str, set[tuple[int, int]]] = {}  # that each device has gone
        self._judged_devices: set[str] = set()
        self._lines = {name: LineView(name, "waiting") for name in self._to_ask}
        self._findings: tuple[Finding, ...] = ()
        self._levels: dict[str, int] = {}
        self._strays: deque[Edge] = deque(maxlen=500)  # edges that no gesture explains
        self._asking: str | None = None
        self._rests_high = self._saved = False
        self._touched_us = -NEVER
        self._on_report = SlapOrHold(self, self._save, self._finish)

    def start(self) -> None:
        self.context.emit(RunChecks())
        for name in self._pins:
            self.context.emit(Reread(name))
        self.enter("checks", 60 * SECOND, self._ask_next)
        self.prompt = Prompt("slap")

    def view(self) -> SelfTestView:
        lines = tuple(self._lines.values())
        return SelfTestView(self.phase, self._findings, lines, self._asking, self._saved)

    def lit(self) -> tuple[int, ...]:
        return (int(self._asking[-1]),) if self._asking and self._asks_for("lamp") else ()

    def on_checked(self, checked: Checked) -> None:
        self._findings = checked.findings

    def on_line(self, change: Edge | Level | Stick) -> None:
        if isinstance(change, Stick):
            self._steered(change)
            return
        name = change.input
        self._levels[name] = change.level
        if isinstance(change, Level) or self.phase != "lines":
            return
        if name == self._asking and self._rests_high and not change.level:
            self._judge("inverted")
        elif name != self._asking and change.t_us - self._touched_us > _SHAKING_US:
            self._strays.append(change)

    def _steered(self, stick: Stick) -> None:
        """Sticks have no numbers on them, so whichever is tried next is the one asked for."""
        if self._asks_for("stick") and stick.device not in self._judged_devices:
            ways = self._ways.setdefault(stick.device, set())
            ways |= {(stick.dx, 0), (0, stick.dy)} - {(0, 0)}
            if len(ways) == 4:
                self._judge("ok")

    def _asks_for(self, kind: str) -> bool:
        return bool(self._asking and self._asking.startswith(kind))

    def on_press(self, press: Press) -> None:
        if self.phase == "checks":
            self._ask_next()
        elif self.phase == "report" and self._settled(press.t_us):
            self._on_report.press(press)
        self._answered(BUTTONS[press.seat - 1], press.t_us)

    def on_release(self, release: Release) -> None:
        self._on_report.release(release)

    def on_touch(self, touch: Touch) -> None:
        """Place 0 stands for a slap, and place 1 for a knock."""
        if self.phase == "checks":
            self._ask_next()
        elif self.phase == "report":
            (self._finish if touch.place else self._save)()

    def _save(self) -> None:
        if not self._saved:
            self._saved = True
            self.context.emit(SaveEdges())

    def on_knock(self, knock: Knock) -> None:
        if self.phase == "checks":
            self._ask_next()
        elif self.phase == "report" and self._settled(knock.t_us):
            self._finish()
        self._answered(self._pads[knock.pad - 1] if knock.pad else KNOCKER, knock.t_us)

    def _settled(self, t_us: int) -> bool:
        return t_us - self.since_us >= _ANSWER_AFTER_US

    def _answered(self, name: str, t_us: int) -> None:
        self._touched_us = t_us
        while self._strays and t_us - self._strays[-1].t_us < _SHAKING_US // 10:
            self._strays.pop()
        if (
            not self._asking
            or not self._settled(t_us)
            or self._rests_high
            or self._asks_for("stick")
        ):
            return
        expected = self._asking.replace("lamp", "button")
        if name == expected:
            self._judge("ok")
        elif (name in BUTTONS or expected not in BUTTONS) and not self._is_faulty(name):
            self._judge("wrong_pin", other=name)

    def _is_faulty(self, name: str) -> bool:
        """An inverted button makes a press as it is let go."""
        return name in self._lines and self._lines[name].verdict in ("inverted", "stuck", "noisy")

    def _ask_next(self) -> None:
        if not self._to_ask:
            self._report()
            return
        self._asking = name = self._to_ask.pop(0)
        self.enter("lines", TURN_US, self._unanswered)
        gesture: Gesture = "knock" if name == KNOCKER or name in PADS else "slap"
        self.prompt = Prompt("steer" if self._asks_for("stick") else gesture)
        self._judged_devices.update(self._ways)
        self._ways.clear()
        self._rests_high = False
        self.after(_ANSWER_AFTER_US, self._note_rest, "rest")

    def _note_rest(self) -> None:
        name = self._asking or ""
        self._rests_high = bool(self._levels.get(name))
        if self._is_noisy(name):
            self._judge("noisy")

    def _is_noisy(self, name: str) -> bool:
        return self.context.faults.get(name) in ("chatter", "flood")

    def _unanswered(self) -> None:
        name = self._asking or ""
        if self._is_noisy(name):
            self._judge("noisy")
        elif self._asks_for("stick"):  # an encoder may have only buttons
            self._judge("stiff" if any(self._ways.values()) else "waiting")
        elif self._asks_for("lamp"):
            self._judge("lamp_dark")
        else:
            self._judge("stuck" if self._rests_high else "silent")

    def _judge(self, verdict: Verdict, other: str | None = None) -> None:
        assert self._asking
        self._lines[self._asking] = LineView(self._asking, verdict, other)
        self._touched_us = self.context.now_us
        self.context.play("right" if verdict == "ok" else "wrong")
        self._ask_next()

    def _report(self) -> None:
        self._asking = None
        for name in self._inputs:
            strays = sum(edge.input == name for edge in self._strays)
            if strays >= _STRAY_EDGES or self._is_noisy(name):
                self._lines[name] = LineView(name, "noisy")
        self.enter("report", 90 * SECOND, self._finish)
        self.prompt = Prompt("knock")

    def _finish(self) -> None:
        fine = all(line.verdict in ("ok", "waiting") for line in self._lines.values())
        fine = fine and all(finding.status != "fail" for finding in self._findings)
        self.context.emit(Finished(fine, tuple(self._lines.values())))
        self.done()
