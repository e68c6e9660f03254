"""The kit as a user has it: built from this checkout into a fresh venv, with no tools beside it."""

import atexit
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

from .processes import ROOT, output_of

_FOLDERS, _FILES = ("toctoc_pi", "sounds"), ("pyproject.toml", "README.md", "LICENSE")


@cache
def users_bin() -> Path:
    """The folder that has the venv's `python` and `toctoc`."""
    scratch = Path(tempfile.mkdtemp(prefix="toctoc-bench-"))
    atexit.register(shutil.rmtree, scratch)
    source, venv = scratch / "source", scratch / "venv"
    for name in _FOLDERS:  # pip would leave its build folder in the checkout
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _FILES:
        shutil.copy(ROOT / name, source)
    output_of(sys.executable, "-m", "venv", venv)
    output_of(venv / "bin" / "pip", "install", source)
    # Only Python 3.11 puts this in a venv. pygame would load it, and so slow the baselines.
    output_of(venv / "bin" / "pip", "uninstall", "--yes", "setuptools")
    return venv / "bin"


def with_numpy() -> dict[str, str]:
    """An environment in which that venv finds numpy too, as one on Pi OS may."""
    folder = users_bin().parents[1] / "numpy"
    output_of(users_bin() / "pip", "install", "--target", folder, "numpy")
    return {"PYTHONPATH": str(folder)}
