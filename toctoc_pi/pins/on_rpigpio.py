"""gpiozero's RPi.GPIO back end, over the original or rpi-lgpio. `backends` loads that first."""

from contextlib import suppress

from gpiozero.pins.rpigpio import RPiGPIOFactory, RPiGPIOPin


class Pin(RPiGPIOPin):  # type: ignore[misc]
    def report_edges(self, on: bool) -> None:
        if on:
            self._enable_event_detect()
        else:
            self._disable_event_detect()

    def _call_when_changed(self, channel: int) -> None:
        # gpiozero reads the level here, which raises while the line is being claimed anew.
        with suppress(Exception):
            super()._call_when_changed(channel)

    def close(self) -> None:
        with suppress(Exception):  # the factory must go on to the other pins
            super().close()


class Factory(RPiGPIOFactory):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.pin_class = Pin
