"""The table: hands each slap, knock and moment to the scene in front, and says what shows."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ..messages import (
    BUTTONS,
    INPUTS,
    SEAT_NUMBERS,
    Checked,
    Contact,
    Cue,
    Edge,
    Family,
    Health,
    Knock,
    Lamps,
    Level,
    Navigate,
    Notice,
    Plug,
    Press,
    Rang,
    Release,
    Request,
    Reread,
    Sensed,
    Shown,
    Stick,
    Told,
    Touch,
)
from .config import TableConfig
from .context import SceneContext
from .dispatch import Dispatcher
from .flow import SceneFlow, Start
from .game import GameSpec
from .gestures import untie
from .grown_ups import GrownUps
from .inputs.roles import InputMap
from .inputs.spare_door import SpareDoor
from .lamps import Lights
from .outputs import Output
from .overlays import Overlays
from .saved import SavedTable
from .scene import Scene
from .scenes.lobby import Lobby
from .setup.steps import SetUp
from .steering import Steering
from .viewing import build_view
from .views import View


class Table:
    def __init__(
        self,
        config: TableConfig,
        games: Mapping[str, GameSpec],
        saved: SavedTable,
        seed: int,
        now_us: int,
    ) -> None:
        self._context = SceneContext(config, games, saved, seed, now_us)
        self._flow = SceneFlow(self._context, saved)
        self._overlays = Overlays(self._context, self._flow)
        self._grown_ups = GrownUps(self._context, self._flow, self._overlays)
        self._lights = Lights()
        self._dispatcher = Dispatcher(self._context, self._flow, self._overlays, self._lights)
        self._steering = Steering(self._context, self._overlays)
        self._lamps = Lamps(frozenset())
        self._notices: dict[str, str] = {}
        self._view: View | None = None
        self._stirred = True  # something has happened since the last `take`
        self.deadline_us = now_us
        self._devices = self._context.devices
        self.inputs = InputMap(self._devices)
        self._spare_door = SpareDoor(self._context)
        self._heard: set[int] = set()  # the buttons that have been slapped since the start
        if not self._flow.match:
            self._devices.rest_sticks()
        self._settle_inputs()
        if self._devices.is_new and not (saved.games or config.fixed):
            self._grown_ups.open("setup")

    @property
    def scene(self) -> Scene[Any]:
        return self._overlays.scene

    @property
    def saved(self) -> SavedTable:
        return self._flow.saved

    @property
    def view(self) -> View:
        if self._view is None:
            faults = self._context.faults.items()
            self._view = build_view(
                self._context,
                self._flow,
                self._overlays,
                self._dispatcher,
                tuple((self._as_seated(name), fault) for name, fault in faults),
                tuple(self._notices.values()),
            )
            if self._spare_door.in_use and (prompt := self._view.prompt):
                self._view = replace(self._view, prompt=replace(prompt, gesture="slap"))
        return self._view

    def set_time(self, now_us: int) -> None:
        self._overlays.set_time(now_us)

    def take(self) -> list[Output]:
        """Run what is due, and hand over all that has happened."""
        context, overlays = self._context, self._overlays
        if not self._stirred and overlays.now_us < self.deadline_us:
            return []
        self._grown_ups.advance()
        overlays.advance()
        self._settle_inputs()
        self._spare_door.advance(None if overlays.front else self.scene)
        self._light()
        self.deadline_us = min(
            overlays.deadline_us,
            self._grown_ups.deadline_us,
            self._lights.deadline_us,
            self._spare_door.deadline_us + overlays.offset_us,
        )
        outputs, self._view, self._stirred = context.outputs[:], None, False
        context.outputs.clear()
        return outputs

    def _light(self) -> None:
        self._lights.update(self._overlays.now_us, self.scene.lit())
        lit, devices = self._lights.lit, self._devices
        lamps = Lamps(lit if self.scene.wired else frozenset(map(devices.button_of, lit)))
        if lamps != self._lamps:
            self._lamps = lamps
            self._context.emit(lamps)

    def start(self, start: Start) -> None:
        outputs = self._context.outputs  # nobody should hear the lobby's greeting
        outputs[:] = [output for output in outputs if not isinstance(output, Cue)]
        self._overlays.close()
        self._stirred = True
        self._flow.start(start)

    # Buttons, as wired and as seated.

    def _settle_inputs(self) -> None:
        """Drop the draft of a set-up that was left, and take up a new order between games."""
        context, devices = self._context, self._devices
        if devices.draft and not isinstance(self.scene, SetUp):
            devices.draft = None
            context.outputs += map(Reread, INPUTS)
        devices.order_is_held = bool(self._flow.match) or not isinstance(self._flow.scene, Lobby)
        if not devices.order_is_held and (moves := devices.take_new_order()):
            context.roster.reseat(moves)
        if devices.unsaved:
            devices.unsaved = False
            context.remember()

    def _button_of(self, seat: int) -> int:
        return seat if self.scene.wired else self._devices.button_of(seat)

    def _seat_of(self, button: int) -> int:
        return button if self.scene.wired else self._devices.seat_of(button)

    def _as_seated(self, name: str) -> str:
        return BUTTONS[self._seat_of(BUTTONS.index(name) + 1) - 1] if name in BUTTONS else name

    @property
    def vacant(self) -> list[int]:
        """A new gamepad may take these seats: first of children who have shown no button yet."""
        roster, heard = self._context.roster, map(self._devices.seat_of, self._heard)
        unheard = sorted(set(roster.children).difference(heard))
        return unheard + [seat for seat in SEAT_NUMBERS if seat not in roster.children]

    # What sensing reports.

    def sensed(self, reports: list[Sensed]) -> None:
        self._stirred = True
        match = self._flow.match
        seated = [self._seated(report) for report in reports]
        for report in untie(seated, match.score if match else lambda seat: 0, self._context.dice):
            if getattr(report, "robot", False) and self._overlays.front:
                continue
            if self._overlays.offset_us:
                report = replace(report, t_us=report.t_us - self._overlays.offset_us)
            self._dispatch(report)

    def _seated(self, report: Sensed) -> Sensed:
        if isinstance(report, Contact | Press | Release) and not report.robot:
            return replace(report, seat=self._seat_of(report.seat))
        return report

    def _dispatch(self, report: Sensed) -> None:
        match report:
            case Contact():
                self._dispatcher.contact(report)
            case Press():
                if not report.robot:
                    self._devices.last_slapped = report.seat
                    self._heard.add(self._button_of(report.seat))
                    self._grown_ups.pressed(report.seat)
                if knock := self._spare_door.pressed(report, self.scene):
                    self._dispatcher.knock(knock)
                else:
                    self._dispatcher.press(report)
            case Release():
                self._release(report)
                if knock := self._spare_door.released(report, self.scene):
                    self._dispatcher.knock(knock)
            case Knock():
                if not report.robot:
                    self._spare_door.knocked()
                self._dispatcher.knock(report)
            case Rang():
                self.scene.on_rang(report)
            case Health():
                self._health(report)

    def _release(self, release: Release) -> None:
        if not release.robot:
            self._grown_ups.released(release.seat)
        self._dispatcher.release(release)

    def _health(self, health: Health) -> None:
        context, name = self._context, health.input
        if not health.fault:
            context.faults.pop(name, None)
            return
        if not context.faults and not self._overlays.front:
            context.say_next("set_aside")
        context.faults[name] = health.fault
        if name in BUTTONS:
            self._release(Release(health.t_us, self._seat_of(BUTTONS.index(name) + 1)))

    def source(self, change: Edge | Level) -> None:
        """Show set-up a change of a pin, key or USB switch, before it is given a role."""
        if self._devices.draft and isinstance(scene := self.scene, SetUp):
            self._stirred = True
            scene.on_source(replace(change, t_us=change.t_us - self._overlays.offset_us))

    def line(self, change: Edge | Level, role: str) -> None:
        """Show the self-test and set-up a change of a line, before it is sensed."""
        if self.scene.wired:
            self._stirred = True
            t_us = change.t_us - self._overlays.offset_us
            self.scene.on_line(replace(change, t_us=t_us, input=role))

    # What the screen, the devices and the daemon report.

    def told(self, message: Told) -> None:
        self._stirred = True
        t_us = message.t_us - self._overlays.offset_us
        match message:
            case Shown() if message.serial == self.scene.serial:
                self.scene.shown(t_us)
            case Stick() if self.scene.wired:
                self.scene.on_line(replace(message, t_us=t_us))
            case Stick():
                self._steering.leaned(message)
            case Plug():
                self._steering.plugged(message)
            case Touch():
                self._overlays.touched()
                self.scene.on_touch(replace(message, t_us=t_us))
            case Navigate():
                self._navigate(message)
            case Request():
                self._grown_ups.request(message.screen)
            case Notice():
                self._notices[message.topic] = message.text
                self._notices = {topic: text for topic, text in self._notices.items() if text}
            case Checked():
                self.scene.on_checked(message)
            case Family():
                self._context.house.set_family(message.guests)

    def _navigate(self, key: Navigate) -> None:
        self._overlays.touched()
        used = self._steering.arrow_used = self.scene.on_navigate(key.way)
        if key.way == "enter" and not used:
            self.sensed([Knock(key.t_us)])

    def pair(self, device: str, seat: int) -> None:
        self._context.devices.pair(device, seat)
