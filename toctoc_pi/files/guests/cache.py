"""Keeps each converted file, or the reason why there is none, so that it is converted only once.

A copy is named for its original's contents. All here can be made again, so a copy that is lost or
cut short is simply made again.
"""

import re
import wave
from contextlib import suppress
from pathlib import Path

from ...textfiles import reason
from ..writing import write_private
from .convert import convert
from .limits import Kind, Unfinished, Unusable

FOLDER = "guest-cache"  # It is never `guests`, since settings and saves may share a folder.

_VERSION = 2  # Raise it when the conversion or a limit changes.
_ENDINGS: dict[Kind, str] = {"photo": ".jpg", "memo": ".wav", "film": ".film.wav"}
_OURS = re.compile(r"v\d+-[0-9a-f]{8}")
_READ_MIB = 32  # More than a phone's photo has, and a long film is known by its start.

Stamp = tuple[int, int, int]


class Cache:
    def __init__(self, state: Path) -> None:
        self._folder = state / FOLDER
        self._keys: dict[Path, tuple[Stamp, str]] = {}
        self._unfinished: dict[str, Unusable] = {}  # each is tried once in a run

    def get(self, original: Path) -> tuple[Kind, Path]:
        """Return what a file is, and its converted copy. Raises Unusable, or OSError."""
        key = self._key(original)
        refused = self._folder / f"{key}.refused"
        if key in self._unfinished:
            raise self._unfinished[key].with_traceback(None)
        with suppress(OSError, ValueError, KeyError, TypeError):  # none, or none that can be read
            raise Unusable.decode(refused.read_bytes())
        for kind, ending in _ENDINGS.items():
            if _whole(copy := self._folder / (key + ending)):
                return kind, copy
        try:
            with original.open("rb") as file:
                kind, converted = convert(file)
        except Unfinished as error:
            self._unfinished[key] = error
            raise
        except Unusable as error:
            with suppress(OSError):
                write_private(refused, error.encoded)
            raise
        try:
            write_private(copy := self._folder / (key + _ENDINGS[kind]), converted)
        except OSError as error:
            raise Unfinished("guests_not_kept", terms=reason(error)) from None
        return kind, copy

    def keep_only(self, originals: list[Path]) -> None:
        """Delete the copies of all other files, so that a guest who was removed leaves no trace."""
        self._keys = {path: self._keys[path] for path in originals if path in self._keys}
        keys = {key for _, key in self._keys.values()}
        with suppress(OSError):  # With read-only saves, the others still play.
            for path in self._folder.iterdir():
                if _OURS.match(path.name) and path.name.partition(".")[0] not in keys:
                    path.unlink()

    def _key(self, original: Path) -> str:
        import hashlib  # it loads OpenSSL, which would slow every start

        now = stamp(original)
        if original not in self._keys or self._keys[original][0] != now:
            if not now[0]:  # which also keeps a pipe from being opened
                raise Unusable("guests_empty")
            digest = hashlib.sha256(str(now[0]).encode())
            with original.open("rb") as file:
                for _ in range(_READ_MIB):
                    digest.update(file.read(1 << 20))
            self._keys[original] = now, f"v{_VERSION}-{digest.hexdigest()[:24]}"
        return self._keys[original][1]


def stamp(path: Path) -> Stamp:
    """Return something that changes when the file does."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def length_us(greeting: Path) -> int:
    """Return 0 for one that is missing or damaged."""
    try:
        with wave.open(str(greeting)) as file:
            return int(file.getnframes() * 1_000_000 / file.getframerate())
    except (OSError, EOFError, wave.Error):
        return 0


def _whole(copy: Path) -> bool:
    if copy.suffix == ".wav":
        return length_us(copy) > 0
    try:
        return copy.read_bytes().endswith(b"\xff\xd9")
    except OSError:
        return False
