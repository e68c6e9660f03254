"""Writing that outlasts a power cut. Each function waits for the disk, and raises OSError."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, contents: bytes, mode: int = 0o644) -> None:
    """Replace a file all at once, by way of a draft beside it."""
    write_synced(draft := draft_of(path), contents, mode)
    draft.replace(path)
    sync_directory(path.parent)


def write_private(path: Path, contents: bytes) -> None:
    """The same, in a folder that no other user of this computer can read."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(OSError):  # a FAT stick has no modes
        path.parent.chmod(0o700)
    write_whole(path, contents, 0o600)


def draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.new")


def write_synced(path: Path, contents: bytes, mode: int = 0o644) -> None:
    path.unlink(missing_ok=True)  # one left by a run under sudo could not be opened
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    descriptor = os.open(path, flags, mode)
    try:
        while contents:
            contents = contents[os.write(descriptor, contents) :]
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def sync_directory(directory: Path) -> None:
    """Make the names in a directory outlast a power cut."""
    if sys.platform != "win32":
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
