"""Asks the kernel which GPIO chip is the header's, and who holds its lines. Claims nothing.

lgpio could ask too, but it may be absent, hides why a chip did not open, and sleeps 100 ms
each time it closes one.
"""

import fcntl
import struct
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from toctoc_pi.messages import HardwareError
from toctoc_pi.pins.wiring import Wiring

DEV = Path("/dev")
PROC = Path("/proc")

# A Pi 5, whose chip's number differs between kernels; a Pi 4; all earlier ones.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")

# From linux/gpio.h: GPIO_GET_CHIPINFO_IOCTL and GPIO_V2_GET_LINEINFO_IOCTL, and what they fill.
_GET_CHIP, _CHIP = 0x8044B401, struct.Struct("=32x32s4x")  # label
_GET_LINE, _LINE = 0xC100B405, struct.Struct("=32x32sI4xQ176x")  # consumer, offset, flags
_USED = 1

_INTERFACES = {"I2C": (2, 3), "SPI": (7, 8, 9, 10, 11), "the serial port": (14, 15)}


@dataclass(frozen=True)
class Chip:
    number: int
    label: str

    @property
    def path(self) -> Path:
        return DEV / f"gpiochip{self.number}"


def header_chip() -> Chip:
    """The chip behind the 40-pin header, found by its label."""
    chips: list[Chip] = []
    refusal = None
    for path in sorted(DEV.glob("gpiochip[0-9]*")):
        try:
            (label,) = _CHIP.unpack(_ask(path, _GET_CHIP, bytes(_CHIP.size)))
        except PermissionError:
            refusal = refusal or path
        except OSError:
            continue
        else:
            chips.append(Chip(int(path.resolve().name.removeprefix("gpiochip")), _text(label)))
    for wanted in HEADER_LABELS:
        for chip in chips:
            if chip.label == wanted:
                return chip
    if refusal:
        raise HardwareError(
            f"No permission to open {refusal}. "
            "Run `sudo usermod -aG gpio $USER`, then log out and in again."
        )
    found = ", ".join(chip.label for chip in chips) or "none"
    raise HardwareError(
        f"No GPIO chip in {DEV} is a Pi's header (found: {found}). "
        "Use Raspberry Pi OS's own kernel; in a container, pass /dev/gpiochip* through."
    )


def refuse_busy_pins(chip: Chip, wiring: Wiring, but_for: tuple[str, ...] = ()) -> None:
    """Name every wanted pin that is held, unless by one of the consumers `but_for`."""
    complaints = []
    for name, bcm in wiring.uses():
        consumer = _consumer(chip, bcm)
        if consumer is not None and consumer not in but_for:
            complaints.append(f"GPIO{bcm} ({name}) is busy: {_holder(chip, bcm, consumer)}.")
    if complaints:
        raise HardwareError("\n".join(complaints))


def _consumer(chip: Chip, bcm: int) -> str | None:
    try:
        answer = _ask(chip.path, _GET_LINE, _LINE.pack(b"", bcm, 0))
    except (OSError, struct.error):
        return None  # no such line, or an old kernel: claiming it will tell
    consumer, _, flags = _LINE.unpack(answer)
    return _text(consumer) if flags & _USED else None


def _holder(chip: Chip, bcm: int, consumer: str) -> str:
    stop = "Stop it (for the service: `sudo systemctl stop toctoc`)"
    otherwise = "or choose another pin in the settings"
    if process := _process_holding(chip, bcm):
        return f"{process} holds it. {stop}, {otherwise}"
    if consumer == "lg":
        return f'another program holds it through lgpio ("lg"). {stop}, {otherwise}'
    holder = f'"{consumer}"' if consumer else "a kernel driver"
    for interface, pins in _INTERFACES.items():
        if bcm in pins:
            return (
                f"{holder} holds it. Turn off {interface} in `sudo raspi-config` and reboot, "
                f"{otherwise}"
            )
    return f"{holder} holds it. Stop that program or take its overlay from config.txt, {otherwise}"


def _process_holding(chip: Chip, bcm: int) -> str | None:
    """Newer kernels list a request's lines in fdinfo, for the processes that we may look at."""
    wanted = {f"gpio-chip:\tgpiochip{chip.number}", f"gpio-line:\t{bcm}"}
    for process in PROC.glob("[0-9]*"):
        with suppress(OSError):
            for info in (process / "fdinfo").iterdir():
                with suppress(OSError):
                    if wanted <= set(info.read_text(errors="replace").splitlines()):
                        name = (process / "comm").read_text(errors="replace").strip()
                        return f"process {process.name} ({name})"
    return None


def _ask(path: Path, request: int, question: bytes) -> bytes:
    with path.open("r+b", buffering=0) as device:  # the access that lgpio will need
        return fcntl.ioctl(device, request, question)


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")
