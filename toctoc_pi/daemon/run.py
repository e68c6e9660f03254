"""Puts the daemon together, runs it until it is told to stop, and takes it apart."""

import ctypes
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from queue import SimpleQueue

from msgspec.structs import asdict

from ..catalog import built_in
from ..engine.outputs import Finished
from ..engine.views import View
from ..errors import HardwareError
from ..files.settings import Settings
from ..hardware import appliance, voltage
from ..hardware.pins.backends import on_a_pi
from ..hardware.show.show import Show
from ..hardware.show.speaker import Speaker
from ..hardware.show.window import Window
from ..messages import Notice, Request
from . import loading
from .clock import now_us
from .family import FamilyKeeper
from .family_page import FamilyPage
from .frames import Frames
from .jobs import BackgroundJobs
from .monitor import Monitor
from .options import Options
from .persistence import Persistence
from .pin_connection import PinConnection
from .referee import Inbox, Referee

log = logging.getLogger(__name__)

_M_MMAP_THRESHOLD, _SPRITE_BYTES = -3, 65_536
_STOPPING = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class NoDisplay(HardwareError):
    """There are neither real buttons to play with, nor a window for the keyboard."""


def run(options: Options, watch: Callable[[View], None] | None = None) -> Finished | None:
    """Returns what the self-test or set-up found, if that was all it was to run."""
    _keep_sprites_off_the_heap()
    stopped: list[int] = []
    inbox: Inbox = SimpleQueue()
    with ExitStack() as stack:
        for number in _STOPPING:
            before = signal.signal(number, lambda number, _: stopped.append(number))
            stack.callback(signal.signal, number, before)
        with loading():
            persistence = Persistence(options, inbox.put)
            stack.callback(persistence.close)
            monitor = Monitor(options.state, inbox.put, voltage.alarms())
            stack.enter_context(monitor.running())
            settings = persistence.settings
            connection = PinConnection(options, settings.wiring(), inbox.put)
            stack.callback(connection.close)
            connection.open()
            show = _open_show(options, settings, connection, stack)
            jobs = BackgroundJobs(options, settings, inbox.put)
            referee = _make_referee(options, inbox, persistence, connection, jobs, show, stack)
            referee.watchers.append(monitor.watch)
            family = FamilyKeeper(options, built_in().content, inbox.put)
            referee.watchers.append(family.watch)
            page = FamilyPage(show, family)
            frames = Frames(show, referee, connection, inbox.put)
        sys.setswitchinterval(0.0005)  # so that drawing soon lets the pins' callback run
        frames.update()
        referee.start(options.start)
        if not options.only:
            family.start()
        while not (stopped or show.closed or referee.quit or (options.only and referee.finished)):
            if not referee.alive:
                raise HardwareError("The table keeps failing. Please report the log above.")
            frames.frame()
            page.update(referee.view)
            if watch:
                watch(referee.view)
        appliance.notify("STOPPING=1")
        if options.edges:
            log.info("%s", jobs.save_edges(list(jobs.edges)))
        return referee.finished


def _open_show(
    options: Options, settings: Settings, connection: PinConnection, stack: ExitStack
) -> Show:
    screen = settings.screen
    size, fullscreen = (screen.width, screen.height), options.fullscreen or screen.fullscreen
    window = Window(
        built_in().content,
        built_in().drawings,
        size,
        fullscreen,
        screen.overscan,
        keyboard=connection.mock,
        max_height=screen.max_height,
    )
    show = Show(
        window,
        Speaker(built_in().content, settings.sound.device, on_a_pi(), settings.sound.buffer),
        keys_are_pins=connection.mock,
    )
    stack.callback(show.close)
    window.update(now_us())
    if not (window.working or options.service or on_a_pi()):
        raise NoDisplay(f"screen: {window.description}")
    return show


def _make_referee(
    options: Options,
    inbox: Inbox,
    persistence: Persistence,
    connection: PinConnection,
    jobs: BackgroundJobs,
    show: Show,
    stack: ExitStack,
) -> Referee:
    seed = int.from_bytes(os.urandom(6)) if options.seed is None else options.seed
    referee = Referee(inbox, persistence, connection, jobs, show.speaker.play, seed)
    if options.record:
        from ..files.store.recordings import Recorder

        start = asdict(options.start) if options.start else None
        config = persistence.kit_config
        recorder = Recorder(
            options.record,
            seed,
            config,
            persistence.saved,
            start,
            lambda text: inbox.put(Notice(now_us(), "job", text)),
        )
        stack.callback(recorder.close)
        referee.watchers.append(recorder.write)
    if options.only:
        inbox.put(Request(now_us(), options.only))
    stack.callback(referee.stop)
    return referee


def _keep_sprites_off_the_heap() -> None:
    """Else glibc keeps the holes where sprites were dropped, which grow to over 10 MB."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _SPRITE_BYTES)
