"""What has gone wrong lately, kept beside the saves because a Pi's log is lost at power-off.

`last-KIND.txt` is a trouble that doctor reports. Its first line is the cause in a word or two.
Once it is over it becomes `earlier-KIND.txt`, which only a person reads.
A disk that refuses is no error here: the saver tells of that.
"""

import contextlib
from pathlib import Path
from typing import Literal

from ...textfiles import printable
from ..writing import write_whole
from .savefile import MAX_BYTES, read_small

Trouble = Literal["low-voltage", "failure", "damage"]


def note(directory: Path, kind: Trouble, text: str) -> None:
    """Keep this in place of the last trouble of its kind, and wait for the disk."""
    contents = text.encode(errors="backslashreplace")[:MAX_BYTES]
    with contextlib.suppress(OSError):
        write_whole(directory / f"last-{kind}.txt", contents)


def cause(directory: Path, kind: Trouble) -> str:
    """Return the cause of a trouble that is not yet over, or "" if there is none."""
    return printable(read(directory / f"last-{kind}.txt").partition("\n")[0].strip())


def archive(directory: Path, kind: Trouble) -> None:
    with contextlib.suppress(OSError):
        (directory / f"last-{kind}.txt").replace(directory / f"earlier-{kind}.txt")


def read(path: Path) -> str:
    try:
        return read_small(path).decode(errors="replace")
    except (OSError, ValueError):
        return ""
