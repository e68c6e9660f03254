"""One button's edges to presses.

A press is stamped with its first edge, and is real once any one contact of it has lasted.
What has happened is judged by timestamps. That nothing more has happened can only be judged
by waiting, and every such wait counts from an edge's arrival, since callbacks can run late.
"""

from collections.abc import Callable

from ..messages import NEVER, Contact, Press, Release
from .config import SensingConfig
from .order import Entry, Order

_SPIKE_US = 50  # no metal touches this briefly and then stays away for long
_AFTER_SPIKE_US = 1_000
_MAX_LATENESS_US = 100_000
_WILD_CLOSINGS = 24  # more than a switch bounces: perhaps the start of a flood


class Button:
    def __init__(
        self,
        seat: int,
        robot: bool,
        config: SensingConfig,
        order: Order | None,
        on_contact: Callable[[Contact], None],
    ) -> None:
        self._seat, self._robot = seat, robot
        self._config, self._order, self._on_contact = config, order, on_contact
        self._closed = False
        self._changed_us = -NEVER
        self._rearmed_us = -NEVER  # a closing before this is the last press, chattering
        self._trial: Entry | None = None  # a press that may yet prove to be a ghost
        self._trial_ends_us = 0
        self._latest: Entry | None = None  # the last press, real or not
        self._closings = 0  # since the line was last at rest
        self._clicked = False
        self._held = False  # a Release is owed
        self.deadline_us = NEVER

    def edge(self, now_us: int, t_us: int, level: int) -> None:
        if level == self._closed or t_us < self._changed_us:
            return
        if level:
            self._close(now_us, t_us)
        else:
            self._open(now_us, t_us)
        self._closed, self._changed_us = bool(level), t_us

    def level(self, now_us: int, t_us: int, level: int) -> None:
        """Believe a reading of the line, without making a press of it."""
        if not level:
            self.edge(now_us, t_us, 0)
        elif not self._closed and (t_us < self._rearmed_us or self._changed_us == -NEVER):
            self._closed, self._changed_us, self.deadline_us = True, t_us, NEVER

    def advance(self, now_us: int) -> None:
        """The deadline has come: the contact has lasted, or the button has stayed open."""
        self.deadline_us = NEVER
        if self._closed:
            self._click()
        else:
            self._release()

    def reset(self) -> None:
        """Forget the line, which has been set aside."""
        if self._latest:
            self._latest.real, self._latest.due_us = False, 0
        self._release()
        self._trial, self._closed, self.deadline_us = None, False, NEVER
        self._changed_us = self._rearmed_us = -NEVER

    def _close(self, now_us: int, t_us: int) -> None:
        config, self.deadline_us = self._config, NEVER
        self._closings = self._closings + 1 if t_us - self._changed_us < config.rearm_us else 1
        if t_us < self._rearmed_us:
            return
        if not self._trial or t_us > self._trial_ends_us or now_us >= self._trial.due_us:
            self._begin_trial(t_us)
        assert self._trial
        wait_us = _MAX_LATENESS_US if self._closings > _WILD_CLOSINGS else config.settle_us
        self._trial.real, self._trial.due_us = True, now_us + wait_us
        self.deadline_us = now_us + config.contact_us

    def _begin_trial(self, t_us: int) -> None:
        self._release()
        if self._trial:
            self._trial.due_us = 0
        self._trial = self._latest = self._queue(Press(t_us, self._seat, self._robot))
        self._clicked = False

    def _open(self, now_us: int, t_us: int) -> None:
        config, trial, contact_us = self._config, self._trial, t_us - self._changed_us
        if trial and contact_us < config.contact_us and now_us < trial.due_us:
            gap_us = _AFTER_SPIKE_US if contact_us <= _SPIKE_US else config.bounce_us
            self._trial_ends_us = min(t_us + gap_us, trial.message.t_us + config.rearm_us)
            lateness_us = min(max(now_us - t_us, 0), _MAX_LATENESS_US)
            trial.real, trial.due_us = False, now_us + gap_us + config.settle_us + lateness_us
            self._held, self.deadline_us = False, NEVER
            return
        self._click()
        self._trial, self._rearmed_us = None, t_us + config.rearm_us
        self.deadline_us = now_us + config.rearm_us

    def _click(self) -> None:
        if not self._trial:
            return
        self._held = True
        if not self._clicked:
            self._clicked = True
            self._on_contact(Contact(self._trial.message.t_us, self._seat, self._robot))

    def _release(self) -> None:
        if self._held:
            self._held = False
            self._queue(Release(self._changed_us, self._seat, self._robot))

    def _queue(self, message: Press | Release) -> Entry:
        entry = Entry(message, due_us=0)
        if self._order:
            self._order.add(entry)
        return entry
