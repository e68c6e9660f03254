"""Each contender runs in a fresh process, with no display or speaker of the machine's."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar, cast

ROOT = Path(__file__).parents[1]
SIZE = (1280, 720)

Result = TypeVar("Result")

_CALL = """
import pathlib, pickle, sys
path = pathlib.Path(sys.argv[1])
path.write_bytes(pickle.dumps(pickle.loads(path.read_bytes())()))
"""


class Failed(Exception):
    """A measurement could not be taken. The text says why."""


def environment(more: Mapping[str, str] | None = None) -> dict[str, str]:
    """Nobody's own settings, and nobody's own service manager."""
    others = ("TOCTOC_", "SDL_", "NOTIFY_SOCKET", "WATCHDOG_", "PYTHON")
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(others)},
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "GPIOZERO_PIN_FACTORY": "mock",
        **(more or {}),
    }


def output_of(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    done = subprocess.run(command, env=environment(env), cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        raise Failed(f"{command[0]} ended with {done.returncode}:\n{done.stderr[-3000:]}")
    return done.stdout


def apart(call: Callable[[], Result], env: Mapping[str, str] | None = None) -> Result:
    """What `call`, a module's function or a partial of one, returns in a process of its own."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "call")
        path.write_bytes(pickle.dumps(call))
        output_of(sys.executable, "-c", _CALL, path, env=env)
        return cast(Result, pickle.loads(path.read_bytes()))


def status_mb(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6
