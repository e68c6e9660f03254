"""The clock of the kernel's edge timestamps. Setting the date does not move it."""

import time


def now_us() -> int:
    return time.monotonic_ns() // 1000
