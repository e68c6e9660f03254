"""One daemon to a state directory.

The lock is on the directory itself, so it can be taken on a read-only disk, and the kernel
drops it when the process dies. The file `owner` says whom to name in a refusal. Windows cannot
lock a directory, so there the lock is on a byte of that file, far past its text.
"""

import contextlib
import os
import shlex
import sys
from pathlib import Path

from ...errors import HardwareError
from ..writing import sync_directory

_OWNER = "owner"
_FAR_BYTE = 1 << 20


class Lock:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._descriptor: int | None = None
        self._locked: os.stat_result | None = None

    @property
    def held(self) -> bool:
        """Return whether the lock holds. Removing or mounting over the directory ends it."""
        try:
            return self._locked is not None and os.path.samestat(
                self._locked, self._directory.stat()
            )
        except OSError:
            return False

    def take(self) -> None:
        """Raises HardwareError if another daemon has it, and OSError if there is no directory."""
        self.release()
        _make(self._directory)
        self._lock()
        self._locked = self._directory.stat()
        with contextlib.suppress(OSError):
            command = shlex.join([Path(sys.argv[0]).name, *sys.argv[1:]])
            (self._directory / _OWNER).write_bytes(os.fsencode(f"{os.getpid()} {command}\n"))

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = self._locked = None

    def _lock(self) -> None:
        if sys.platform == "win32":
            with contextlib.suppress(OSError):  # a read-only disk has no saves to guard
                self._descriptor = os.open(self._directory / _OWNER, os.O_RDWR | os.O_CREAT)
        else:
            self._descriptor = os.open(self._directory, os.O_RDONLY | os.O_DIRECTORY)
        try:
            if self._descriptor is not None:
                _lock_at_once(self._descriptor)
        except BlockingIOError:
            self.release()
            service = " (if it is the service: sudo systemctl stop toctoc)"
            raise HardwareError(
                f"Toc Toc is already running{self._owner()} with its state in {self._directory}. "
                f"Stop that one first{service if sys.platform == 'linux' else ''}, "
                "or give this one another --state."
            ) from None
        except OSError:
            pass  # some network disks have no locks, and saving matters more

    def _owner(self) -> str:
        try:
            with (self._directory / _OWNER).open(encoding="utf-8", errors="replace") as file:
                pid, _, command = file.readline(300).strip().partition(" ")
            if sys.platform != "win32":
                with contextlib.suppress(PermissionError):  # it lives, as another user
                    os.getpgid(int(pid))
            return f" as process {int(pid)} ({''.join(filter(str.isprintable, command))})"
        except (OSError, ValueError, OverflowError):
            return ""  # the owner could not write its name


def _lock_at_once(descriptor: int) -> None:
    """Raises BlockingIOError if somebody has the lock."""
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, _FAR_BYTE, os.SEEK_SET)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            raise BlockingIOError from None
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _make(directory: Path) -> None:
    missing = [path for path in (directory, *directory.parents) if not path.exists()]
    directory.mkdir(parents=True, exist_ok=True)
    for path in missing:
        sync_directory(path.parent)
