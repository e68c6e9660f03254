"""gpiozero's lgpio back end, made safe to switch off mid-flood. `backends` loads lgpio first."""

from contextlib import suppress

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin
from gpiozero.pins.local import LocalPiFactory


class Pin(LGPIOPin):  # type: ignore[misc]
    def report_edges(self, on: bool) -> None:
        """Claim the line anew, with or without its interrupt, and leave the callback in place.

        Clearing `when_changed` would take it from a list that lgpio's thread is walking, which
        can skip another pin's edge.
        """
        handle, bcm = self.factory._handle, self._number
        pull = lgpio.gpio_get_mode(handle, bcm) & self.GPIO_LINE_FLAGS_MASK
        if on:
            lgpio.gpio_claim_alert(handle, bcm, lgpio.BOTH_EDGES, pull)
        else:
            lgpio.gpio_claim_input(handle, bcm, pull)

    def _call_when_changed(self, chip: int, gpio: int, level: int, ticks: int) -> None:
        # gpiozero raises if an edge is in flight as the pin closes, ending lgpio's only thread.
        try:  # noqa: SIM105 (a bare try costs nothing, and this runs for every edge)
            super()._call_when_changed(chip, gpio, level, ticks)
        except Exception:
            pass

    def close(self) -> None:
        with suppress(lgpio.error):  # the factory must go on to close the chip
            super().close()


class Factory(LGPIOFactory):  # type: ignore[misc]
    def __init__(self, chip: int) -> None:
        # gpiozero 2.0.1's own constructor ignores the chip that it is given.
        LocalPiFactory.__init__(self)
        self._handle = lgpio.gpiochip_open(chip)
        self._chip = chip
        self.pin_class = Pin
