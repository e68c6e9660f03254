"""The least that a kit could be: the same pins, a window and an open mixer, and nothing to do.

python benchmarks/bare.py SECONDS PIN...    # prints its percent of a core, and its memory in MB
"""

import sys
import time
from pathlib import Path

import pygame
from gpiozero import DigitalInputDevice  # a Button would keep waking a thread of its own

if __name__ == "__main__":
    seconds = float(sys.argv[1])
    pins = [DigitalInputDevice(int(pin), pull_up=True) for pin in sys.argv[2:]]
    pygame.display.set_mode((1280, 720)).fill("navy")
    pygame.display.flip()
    pygame.mixer.init(48_000, -16, 2, 256)
    began_s = time.process_time()
    time.sleep(seconds)
    percent = (time.process_time() - began_s) / seconds * 100
    peak_kib = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(percent, int(peak_kib) * 1024 / 1e6)
