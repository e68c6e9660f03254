"""Time and memory of reading long files, and the time of a save, each beside a baseline."""

import csv
import json
import os
import statistics
import tempfile
import time
import tomllib
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from toctoc_pi import rules
from toctoc_pi.engine.outputs import Acted, Began
from toctoc_pi.engine.roster import Player
from toctoc_pi.engine.saved import SavedTable
from toctoc_pi.files import settings
from toctoc_pi.files.store.edges import read_edges, write_edges
from toctoc_pi.files.store.recordings import Recorder, replay
from toctoc_pi.files.store.saver import Saver
from toctoc_pi.files.store.state import Store, Stored
from toctoc_pi.messages import BUTTONS, Edge

from .report import Report

Reader = Callable[[Path], Iterable[object]]

EDGES_AN_ACTION = 9
SAVES = 200


def measure(share: float) -> Iterator[Report]:
    with tempfile.TemporaryDirectory() as folder:
        yield reading(Path(folder), share)
        yield saving(Path(folder))


def edge(n: int) -> Edge:
    return Edge(n * 1000, BUTTONS[n % 8], n // 8 % 2)


def make_edges(path: Path, lines: int) -> None:
    write_edges(path, map(edge, range(lines)))


def make_recording(path: Path, lines: int) -> None:
    recorder = Recorder(path, 0, settings.Settings().kit_config(), SavedTable(), None)
    state, events = rules.new_game("wolf", 2)
    recorder.write(0, [], [Began(0, state, events)])
    for n in range(0, lines, EDGES_AN_ACTION + 1):
        action = rules.Flip(state.turn, 1 + n % 4)
        state, events = rules.step(state, action)
        edges = [edge(n + k) for k in range(EDGES_AN_ACTION)]
        recorder.write(n * 1000, edges, [Acted(n * 1000, action, events)])
    recorder.close()


def make_settings(path: Path, lines: int) -> None:
    path.write_text("# a comment\n" * lines + settings.as_toml(settings.Settings()), newline="\n")


def csv_rows(path: Path) -> Iterator[object]:
    with path.open(newline="") as file:
        yield from csv.DictReader(file)


def json_lines(path: Path) -> Iterator[object]:
    with path.open() as file:
        yield from map(json.loads, file)


def cost(read: Reader, path: Path, lines: int) -> tuple[str, str]:
    def cpu_s() -> float:
        start_s = time.process_time()
        deque(read(path), maxlen=0)
        return time.process_time() - start_s

    line_us = min(cpu_s() for _ in range(3)) / lines * 1e6
    tracemalloc.start()
    cpu_s()
    peak_kib = tracemalloc.get_traced_memory()[1] / 1024
    tracemalloc.stop()
    return f"{line_us:.1f} µs", f"{peak_kib:.0f} KiB"


def reading(folder: Path, share: float) -> Report:
    long = (2_000, round(50_000 * share))
    cases: list[tuple[str, Callable[[Path, int], None], Reader, str, Reader, Iterable[int]]] = [
        ("edge file", make_edges, read_edges, "csv.DictReader", csv_rows, long),
        ("recording", make_recording, replay, "json.loads", json_lines, long),
        (
            "settings",
            make_settings,
            lambda path: [settings.load(path)],
            "tomllib",
            lambda path: [tomllib.loads(path.read_text())],
            (5_000,),
        ),
    ]
    rows = []
    for name, make, ours, baseline_name, baseline, sizes in cases:
        for lines in sizes:
            path = folder / f"{name}-{lines}"
            make(path, lines)
            both = (*cost(ours, path, lines), f"`{baseline_name}`", *cost(baseline, path, lines))
            rows.append((name, f"{lines:,}", *both))
    head = ("file", "lines", "time", "memory", "baseline", "its time", "its memory")
    return Report("Reading a line of a file", head, rows)


def median_ms(calls: Iterable[Callable[[], object]]) -> float:
    def wall_ms(call: Callable[[], object]) -> float:
        start_s = time.perf_counter()
        call()
        return (time.perf_counter() - start_s) * 1000

    return statistics.median(map(wall_ms, calls))


def write_in_place(path: Path, contents: bytes) -> None:
    with path.open("wb", buffering=0) as file:
        file.write(contents)
        os.fsync(file.fileno())


def saving(folder: Path) -> Report:
    seats = SavedTable((Player("fox", 1), Player("frog", 2)))
    games = (rules.new_game("wolf", 2, seed=seed)[0] for seed in range(SAVES))
    saves = [Stored(replace(seats, state=game)) for game in games]
    with Store(folder / "state") as store:
        save_ms = median_ms(partial(store.save, stored) for stored in saves)
        saver = Saver(store, print)
        offer_ms = median_ms(partial(saver.offer, stored) for stored in saves)
        saver.close()
    contents = (folder / "state" / "game.json").read_bytes()
    plain_ms = median_ms([partial(write_in_place, folder / "plain", contents)] * SAVES)
    times_ms = {"a save": save_ms, "of which play waits": offer_ms, "a write in place": plain_ms}
    rows = [(what, f"{ms:.3f}") for what, ms in times_ms.items()]
    return Report(f"Saving a game of {len(contents):,} bytes", ("", "median ms"), rows)
