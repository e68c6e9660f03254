"""The usual buzzers, on gpiozero's own `Button`. Each judges two pins of its own."""

import threading
import time
from functools import partial
from typing import Any

from toctoc_pi.daemon.clock import now_us

from .results import Verdict

BOUNCE_TIME_S = 0.01  # a longer one only adds the same delay to both players
_POLL_US = 1_000_000 // 60


class Baseline:
    """Whoever is noticed first has won."""

    def __init__(self, pins: tuple[int, int], factory: Any, bounce_s: float | None = None) -> None:
        from gpiozero import Button

        self._buttons = [Button(bcm, bounce_time=bounce_s, pin_factory=factory) for bcm in pins]
        self._noticed_us: dict[int, int] = {}

    def reset(self) -> None:
        self._noticed_us = {}

    def verdict(self) -> Verdict | None:
        if len(self._noticed_us) < len(self._buttons):
            return None
        (first, first_us), (_, second_us) = self._noticed_us.items()
        return Verdict(first, second_us - first_us)

    def close(self) -> None:
        for button in self._buttons:
            button.close()

    def _notice(self, player: int) -> None:
        self._noticed_us.setdefault(player, now_us())


class Callbacks(Baseline):
    def __init__(self, pins: tuple[int, int], factory: Any, bounce_s: float | None = None) -> None:
        super().__init__(pins, factory, bounce_s)
        for player, button in enumerate(self._buttons):
            button.when_pressed = partial(self._notice, player)


class Polling(Baseline):
    """On a thread of its own, so that slow frames do not slow it."""

    def __init__(self, pins: tuple[int, int], factory: Any) -> None:
        super().__init__(pins, factory)
        self.polls = 0
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._thread.join()
        super().close()

    def _run(self) -> None:
        while not self._closed:
            time.sleep((_POLL_US - now_us() % _POLL_US) / 1e6)
            self.polls += 1
            for player, button in enumerate(self._buttons):
                if button.is_pressed:
                    self._notice(player)
