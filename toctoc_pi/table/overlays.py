"""Which scene is in front, and the table's clock.

The pause, "stop?" and the grown-ups' screens come in front of the flow's scene and stop its time:
when they close, the table's clock is put back to where they opened.
"""

from typing import Any

from ..messages import NEVER, Release
from .context import SceneContext
from .flow import SceneFlow
from .scene import Scene
from .scenes.pause import Pause
from .scenes.stop import Stop
from .timing import PAUSE_US, STOP_HOLD_US, WAKING_US


class Overlays:
    """Times that it is given, and `deadline_us`, are the real clock's."""

    def __init__(self, context: SceneContext, flow: SceneFlow) -> None:
        self._context, self._flow = context, flow
        self.front: Scene[Any] | None = None
        self.offset_us = 0  # how far the table's clock is behind
        self.now_us = self._touched_us = self._stopped_at_us = context.now_us
        self._awake_us = 0
        self._unheard: list[str] = []  # explanations that an overlay broke off

    @property
    def waking(self) -> bool:
        """A table that is `fixed` drops the slaps that follow a pause, while its clock runs."""
        return not self.front and self.now_us < self._awake_us

    @property
    def scene(self) -> Scene[Any]:
        return self.front or self._flow.scene

    @property
    def deadline_us(self) -> int:
        timers_us = min(self.scene.deadline_us, self._context.voice.deadline_us) + self.offset_us
        return min(timers_us, self._pause_at_us, self._ask_to_stop_at_us)

    def set_time(self, now_us: int) -> None:
        self.now_us, self._context.now_us = now_us, now_us - self.offset_us

    def advance(self) -> None:
        """Run what is due."""
        context = self._context
        if self._pause_at_us <= self.now_us:
            self.bring(Pause(context, self._wake))
        elif self._ask_to_stop_at_us <= self.now_us:
            self.bring(Stop(context, self._stop))
        context.voice.advance(context.now_us)
        while self.scene.deadline_us <= context.now_us:
            self.scene.fire()

    def touched(self) -> None:
        """Note that a person has touched the table, which keeps it awake."""
        self._touched_us = self.now_us

    def close(self) -> None:
        context = self._context
        self.touched()
        if self.front:
            context.voice.hush(context.now_us)
            self.front = None
            self.offset_us += context.now_us - self._stopped_at_us
            self.set_time(self.now_us)
            self._flow.scene.ask_again()
            context.voice.explain(context.now_us, *self._unheard)
            if context.fixed:
                self._awake_us = self.now_us + WAKING_US

    def _wake(self) -> None:
        slept = self.scene.phase == "asleep"
        self._context.bedtime.rested(self._context.now_us - self._stopped_at_us)
        self.close()
        if slept and not self._context.fixed:
            self._flow.wake()

    def _stop(self) -> None:
        stopped = self.scene.phase == "stopped"
        self.close()
        if stopped:
            self._flow.lobby()

    @property
    def _ask_to_stop_at_us(self) -> int:
        context, match = self._context, self._flow.match
        if not context.held or self.front or not match or context.fixed:
            return NEVER
        here = context.roster.children
        if not (here and self.scene.between_hands and context.held.keys() >= set(here)):
            return NEVER
        return max(context.held.values()) + STOP_HOLD_US

    @property
    def _pause_at_us(self) -> int:
        return self._touched_us + PAUSE_US if self.scene.pauses else NEVER

    def bring(self, scene: Scene[Any]) -> None:
        context = self._context
        if isinstance(self.front, Pause):  # which may have forgotten who is here
            self._wake()
        for seat in list(context.held):
            del context.held[seat]
            self.scene.on_release(Release(context.now_us, seat))
        if not self.front:
            self._stopped_at_us = context.now_us
            self._unheard = context.voice.break_off(context.now_us)
        self.front = scene
        context.voice.hush(context.now_us)
        scene.start()
