"""Works the real daemon with SDL's virtual joysticks, and prints what the table made of it.

    python -m tests.inputs.joysticks CASE FOLDER

A case runs between frames on the daemon's main thread, and yields the milliseconds to let pass.
"""

import ctypes
import json
import signal
import sys
import threading
import time
from ctypes import byref, c_char_p, c_uint16, c_uint32, c_void_p
from pathlib import Path

import pygame

from toctoc_pi.daemon.clock import now_us
from toctoc_pi.daemon.options import Options
from toctoc_pi.daemon.run import run
from toctoc_pi.engine.script import Leaned
from toctoc_pi.paint.sdl import _sdl as sdl
from toctoc_pi.table.dispatch import Dispatcher
from toctoc_pi.table.overlays import Overlays

GAME_CONTROLLER = 1  # SDL gives such a device a mapping, with its cross on buttons 11 to 14
FULL = 32767
SHOWN = []

sdl.SDL_JoystickOpen.restype = c_void_p


class Description(ctypes.Structure):
    _fields_ = (
        *((name, c_uint16) for name in ("version", "kind", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", c_uint32 * 2),
        ("name", c_char_p),
        ("callbacks", c_void_p * 7),
    )


class Joystick:
    def __init__(self, name, kind=0, buttons=12, vendor=0, product=0):
        wanted = Description(1, kind, 6, buttons, 1, vendor, product, name=name.encode())
        self._index = sdl.SDL_JoystickAttachVirtualEx(byref(wanted))
        self._handle = c_void_p(sdl.SDL_JoystickOpen(self._index))

    def unplug(self):
        sdl.SDL_JoystickDetachVirtual(self._index)

    def set(self, kind, number, *values):
        """Go through these values within one frame, as a bounce does."""
        for value in values:
            getattr(sdl, f"SDL_JoystickSetVirtual{kind}")(self._handle, number, value)
            sdl.SDL_JoystickUpdate()

    def work(self, kind, number, value, then_ms):
        self.set(kind, number, value, 0, value)
        yield 80
        self.set(kind, number, 0, value, 0)
        yield then_ms

    def press(self, *numbers, then_ms=200):
        for number in numbers:
            yield from self.work("Button", number, 1, then_ms)

    def push(self, axis, way):
        yield from self.work("Axis", axis, way * FULL, then_ms=350)


def tap(*scancodes, then_ms=200):
    for scancode in scancodes:
        for kind, wait_ms in (pygame.KEYDOWN, 60), (pygame.KEYUP, then_ms):
            pygame.event.post(pygame.event.Event(kind, scancode=scancode))
            yield wait_ms


def encoder_beside_an_idle_gamepad():
    board, idle = Joystick("Board"), Joystick("Pad", GAME_CONTROLLER, 15)
    yield 100
    yield from board.press(2, 0)
    idle.unplug()
    yield from board.press(1)
    yield from board.push(0, 1)
    yield from board.press(8)


def diagonal_and_brush():
    board = Joystick("Board")
    yield 100
    yield from board.press(0)
    for axis, value, wait_ms in (0, FULL, 10), (1, FULL, 100), (0, 0, 10), (1, 0, 200):
        board.set("Axis", axis, value)
        yield wait_ms
    for hat, wait_ms in (8, 100), (9, 10), (8, 100), (0, 200):
        board.set("Hat", 0, hat)
        yield wait_ms


def gamepad_beside_pins():
    pad = Joystick("Pad", GAME_CONTROLLER, 15)
    yield from tap(pygame.KSCAN_1, pygame.KSCAN_2)
    yield from pad.press(11, 12, 13, 14, 0, 2, 3)


def nintendo_pad():
    """SDL's database lists such a pad twice, and a hint chooses. Button 2 is the top one."""
    pad, hint = Joystick("Pad", GAME_CONTROLLER, 15), "SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
    guid = pygame.joystick.Joystick(0).get_guid()
    for mapping in f"x:b3,y:b2,hint:!{hint}", f"x:b2,y:b3,hint:{hint}":
        sdl.SDL_GameControllerAddMapping(f"{guid},Pad,a:b0,{mapping},".encode())
    yield 100
    yield from pad.press(3, 3, 2)


def buzz():
    handsets = Joystick("Logitech Controller", buttons=20, vendor=0x054C, product=0x0002)
    yield 100
    yield from handsets.press(0, 5, 10, 15, 7)


def no_screen():
    """The window looks for a screen every three seconds, and the buttons must outlast that."""
    board = Joystick("Board")
    yield 100
    yield from board.press(0)
    yield 3200
    yield from board.press(1, 8)


def teach_two_players_on_one_board():
    board = Joystick("Board")
    yield 100
    yield from board.press(9, 4, 9, *[0] * 5, then_ms=350)
    yield 1500
    for x, y in (0, 3), (4, 5):
        for axis, way in (y, -1), (x, 1), (y, 1), (x, -1):
            yield from board.push(axis, way)
    yield from board.press(9, 4, 0, 0, 0, then_ms=500)
    while (gate := SHOWN[-1]).screen == "gate":
        ready = gate.marked == gate.code[gate.found]
        yield from board.press(0 if ready else 9, then_ms=450 if ready else 100)


def two_players_on_one_board():
    board = Joystick("Board")
    yield 100
    yield from board.press(9, 4)
    yield from board.push(3, 1)
    yield from board.push(4, -1)
    yield from board.press(0)


def steady_clock():
    """Return a clock that stands still while the machine stalls, so that no gesture stretches."""
    real_ns, lock = time.perf_counter_ns, threading.Lock()
    read_ns = now_ns = real_ns()

    def clock():
        nonlocal read_ns, now_ns
        with lock:
            before_ns, read_ns = read_ns, real_ns()
            now_ns += min(read_ns - before_ns, 4_000_000)
            return now_ns

    return clock


def spy(kind, name, note):
    method = getattr(kind, name)
    setattr(kind, name, lambda self, what: (note(self, what), method(self, what))[1])


def main(case, folder):
    slaps, knocks, steps = [], [], []
    spy(Dispatcher, "press", lambda _, press: slaps.append(press.seat))
    spy(Dispatcher, "knock", lambda _, knock: knocks.append(knock))
    spy(Overlays, "send", lambda _, e: isinstance(e, Leaned) and steps.append((e.seat, e.dx, e.dy)))
    time.perf_counter_ns = steady_clock()
    script, due_us = globals()[case](), 0

    def watch(view):
        nonlocal due_us
        SHOWN[:] = [view.scene]
        if now_us() >= due_us:
            if (wait_ms := next(script, None)) is None:
                signal.raise_signal(signal.SIGTERM)
            due_us = now_us() + (wait_ms or 0) * 1000

    (folder / "toctoc.toml").write_text("screen.width = 320\nscreen.height = 240\n")
    only = "setup" if case.startswith("teach") else None
    options = Options(folder / "state", folder / "toctoc.toml", "mock", service=True, only=only)
    run(options, watch)
    print(json.dumps([slaps, len(knocks), [step for step in steps if any(step[1:])]]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
