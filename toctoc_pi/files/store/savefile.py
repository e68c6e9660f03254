"""One saved file, and the good one before it.

At every moment of a write, NAME.json or else NAME.json.previous is whole and synced, and is
the value being written or the one before. A damaged file never becomes the previous one.
"""

import contextlib
import os
import zlib
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from ...textfiles import size
from ..writing import draft_of, sync_directory, write_synced
from .strict_json import decode

T = TypeVar("T")

VERSION = 3
MAX_BYTES = 256 * 1024


class _Envelope(msgspec.Struct):
    format: str
    version: int
    crc32: int  # of `data` as written: a worn card can change a digit and leave legal JSON
    data: msgspec.Raw


class _Version(msgspec.Struct):
    version: int


class _Newer(Exception):
    pass


class SaveFile(Generic[T]):
    def __init__(
        self,
        directory: Path,
        name: str,
        parse: Callable[[bytes, int], T],
        most_bytes: int = MAX_BYTES,
    ) -> None:
        """`parse` gets the data and its version, and raises ValueError if it cannot be used."""
        self.path = directory / f"{name}.json"
        self.damaged: list[Path] = []
        self.newer = False
        self._most_bytes = most_bytes
        self._previous = directory / f"{name}.json.previous"
        self._draft = draft_of(self.path)
        self._format, self._parse = f"toctoc-{name}", parse
        self._on_disk: bytes | None = None
        self._seen: object = None

    @property
    def unread(self) -> bool:
        """What is on the disk is not what was last read or written here."""
        return self._seen != self._checksums()

    def _note_as_read(self) -> None:
        self._seen = self._checksums()

    def _checksums(self) -> dict[Path, int]:
        found = {}
        for path in self.path, self._previous:
            with contextlib.suppress(OSError, ValueError):
                found[path] = zlib.crc32(read_small(path))
        return found

    def read(self) -> T | None:
        """Return the latest good value. Note what is damaged or newer, and change no file."""
        self.damaged, self.newer, self._on_disk = [], False, None
        self._note_as_read()
        latest, previous = self._read_one(self.path), self._read_one(self._previous)
        if latest is None:
            return previous
        self._on_disk = msgspec.json.encode(latest)
        return latest

    def _read_one(self, path: Path) -> T | None:
        try:
            return self._unwrap(read_small(path, self._most_bytes))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except _Newer:
            self.newer = True
        except (OSError, ValueError):
            if os.path.lexists(path):  # else it is the directory that cannot be read
                self.damaged.append(path)
        return None

    def _unwrap(self, contents: bytes) -> T:
        if decode(contents, _Version).version > VERSION:
            raise _Newer
        envelope = decode(contents, _Envelope)
        data = bytes(envelope.data)
        expected = (self._format, zlib.crc32(data))
        if (envelope.format, envelope.crc32) != expected or envelope.version < 1:
            raise ValueError("it is not what was written")
        return self._parse(data, envelope.version)

    def set_damaged_aside(self) -> None:
        while self.damaged:
            names = (self.path.with_suffix(f".json.damaged-{n}") for n in count(1))
            with contextlib.suppress(FileNotFoundError):
                self.damaged[-1].rename(next(name for name in names if not os.path.lexists(name)))
            self.damaged.pop()
            self._note_as_read()

    def write(self, value: T) -> None:
        data = msgspec.json.encode(value)
        if data == self._on_disk:
            return
        self._parse(data, VERSION)  # what would not load must not push out what does
        self._on_disk = None
        self.set_damaged_aside()
        write_synced(self._draft, self.wrap(data))
        with contextlib.suppress(FileNotFoundError):
            self.path.replace(self._previous)
        self._draft.replace(self.path)
        self._note_as_read()
        sync_directory(self.path.parent)
        self._on_disk = data

    def wrap(self, data: bytes) -> bytes:
        envelope = _Envelope(self._format, VERSION, zlib.crc32(data), msgspec.Raw(data))
        return msgspec.json.encode(envelope) + b"\n"


def read_small(path: Path, most_bytes: int = MAX_BYTES) -> bytes:
    if path.exists() and not path.is_file():  # opening a pipe would wait for ever
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        contents = file.read(most_bytes + 1)
    if len(contents) > most_bytes:
        raise ValueError(f"it is larger than {size(most_bytes)}")
    return contents
