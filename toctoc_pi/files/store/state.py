"""The state directory: what the table remembers through a power cut.

It is several files, so that damage to one costs nothing of the others and an action rewrites only
the game. `game` holds the whole table, seats too, since the two must change as one; `seats`
is a spare copy without the game, read only when no `game` can be.

Nothing is written over unread. Saves that turn up after the start, as on a late USB stick, are
merged into every later save, until the table has taken them up.
"""

import contextlib
import os
from functools import partial
from pathlib import Path
from typing import Any, Self

from msgspec import Struct, field
from msgspec.structs import replace

from ...catalog import built_in
from ...engine.saved import Progress, SavedTable
from ...errors import BadFile
from ...notices import notice
from ..settings import Override, Overrides, Settings, from_dict
from ..settings.reading import RENAMED
from . import tables
from .lock import Lock
from .savefile import SaveFile
from .strict_json import decode
from .tables import Games


class Stored(Struct, frozen=True):
    saved: SavedTable = field(default_factory=SavedTable)
    overrides: Overrides = field(default_factory=dict)
    good_settings: dict[str, Any] | None = None  # `as_dict` of the last settings that loaded
    carried: int = 0  # the checksum of the last file from another table that was taken in

    def settings(self) -> Settings | None:
        """Return the last good settings, if there are any that this version can use."""
        try:
            return None if self.good_settings is None else from_dict(self.good_settings)
        except ValueError:
            return None


def merged(ours: Stored, theirs: Stored) -> Stored:
    """Return what both hold. Where they differ, the table that has played more games is right."""
    first, second = (theirs, ours) if theirs.saved.games > ours.saved.games else (ours, theirs)
    return Stored(
        tables.merged(first.saved, second.saved),
        {**second.overrides, **first.overrides},
        ours.good_settings or theirs.good_settings,
        ours.carried or theirs.carried,
    )


def default_dir() -> Path:
    if named := os.environ.get("TOCTOC_STATE"):
        return Path(named)
    from platformdirs import user_state_path

    return user_state_path("toctoc")


def peek(directory: Path, games: Games | None = None) -> Stored:
    """Return what is stored, without locking, making or changing anything."""
    return _Files(directory, games or built_in().rules).read()


class Store:
    """Raises HardwareError if another daemon has the directory. One thread at a time may use it."""

    def __init__(self, directory: Path, games: Games | None = None) -> None:
        self.directory = directory
        self._files, self._lock = _Files(directory, games or built_in().rules), Lock(directory)
        self._loaded = False
        self.found: Stored | None = None  # since the start, and in no save that was given so far
        with contextlib.suppress(OSError):  # `save` tries again, and says why it cannot
            self._lock.take()

    def load(self) -> tuple[Stored, str]:
        """Return what is stored, and a notice of the damaged files that were set aside, if any."""
        stored, self._loaded = self._files.read(), True
        if self._newer_notice():  # to that version they may be no damage
            return stored, ""
        damaged = [file.path.name for file in self._files.all if file.path in file.damaged]
        for file in self._files.all:
            with contextlib.suppress(OSError):  # it is tried again before that file is written
                file.set_damaged_aside()
        if not damaged:
            return stored, ""
        names = ", ".join(damaged)
        return stored, notice("damaged", "last_good_copy", folder=self.directory, files=names)

    @property
    def unread(self) -> bool:
        """The directory, or a file in it, is not the one that was last read or written."""
        return not (self._loaded and self._lock.held) or any(f.unread for f in self._files.all)

    def save(self, stored: Stored, includes: Stored | None = None) -> None:
        """Write what has changed, and wait for the disk. `includes` is a `found` that it holds.

        Raises OSError if the disk refuses, BadFile beside a newer version's files, and
        ValueError for a state that no table could start from.
        """
        if includes is self.found:
            self.found = None
        if self.unread:
            if not self._lock.held:
                self._lock.take()
            known, (on_disk, _) = self._with_found(stored), self.load()
            if merged(known, on_disk) != known:
                self.found = self._with_found(on_disk)
        if newer := self._newer_notice():
            raise BadFile(newer)
        self._files.write(self._with_found(stored))

    def _with_found(self, stored: Stored) -> Stored:
        return merged(stored, self.found) if self.found else stored

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _newer_notice(self) -> str:
        for file in self._files.all:
            if file.newer:
                return notice("newer", "update", file=file.path)
        return ""


class _Files:
    def __init__(self, directory: Path, games: Games) -> None:
        self._games = games
        self._game = SaveFile(directory, "game", partial(tables.parse, games))
        self._seats = SaveFile(directory, "seats", partial(tables.parse, games))
        self._choices = SaveFile(directory, "choices", _overrides)
        self._settings = SaveFile(directory, "settings", _settings)
        self._carried = SaveFile(directory, "carried", lambda data, _: decode(data, int))
        self.all = (self._game, self._seats, self._choices, self._settings, self._carried)

    def read(self) -> Stored:
        game, seats = self._game.read(), self._seats.read()
        choices, settings = self._choices.read(), self._settings.read()
        saved = tables.untagged(game or seats or SavedTable())
        return Stored(saved, choices or {}, settings or None, self._carried.read() or 0)

    def write(self, stored: Stored) -> None:
        self._game.write(tables.tagged(stored.saved, self._games))
        self._seats.write(replace(stored.saved, state=None, progress=Progress()))
        self._choices.write(dict(stored.overrides))
        self._settings.write(stored.good_settings or {})
        if stored.carried:  # last, so that after a power cut it is taken in again
            self._carried.write(stored.carried)


def _overrides(data: bytes, version: int) -> dict[str, Override]:
    return {RENAMED.get(key, key): each for key, each in decode(data, dict[str, Override]).items()}


def _settings(data: bytes, version: int) -> dict[str, Any]:
    return decode(data, dict[str, Any])
