"""A save is stopped at each of its system calls, on a disk that forgets what was not synced."""

import errno
import itertools
import os
import shutil

import pytest
from msgspec.structs import replace

from tests.store.games import saves
from toctoc_pi.files.settings import Override
from toctoc_pi.files.store.state import Store, Stored, peek

CALLS = ("unlink", "open", "write", "fsync", "close", "replace", "rename")
OLDER, OLD, NEW, NEXT = (
    Stored(replace(saved, games=n), {"volume": Override(n, 40)}, {"volume": n})
    for n, saved in enumerate(saves()[:4])
)


class PowerCut(BaseException):
    pass


class Disk:
    """From call number `fails_at` on, nothing reaches it."""

    def __init__(self, patch, fails_at, failure):
        self.calls, self._unsynced = [], set()
        self._fails_at, self._failure = fails_at, failure
        for name in CALLS:
            patch.setattr(os, name, self._watched(name, getattr(os, name)))

    def _watched(self, name, call):
        def watched(target, *rest):
            self.calls.append(name)
            if len(self.calls) > self._fails_at:
                if name == "close":
                    call(target)
                raise self._failure
            if name == "write":
                self._unsynced.add(os.fstat(target).st_ino)
                return call(target, rest[0][:400])
            if name == "fsync":
                return self._unsynced.discard(os.fstat(target).st_ino)
            return call(target, *rest)

        return watched

    def forget(self, directory):
        for path in directory.iterdir():
            if path.stat().st_ino in self._unsynced:
                path.write_bytes(b"")


@pytest.fixture(params=["whole", "damaged", "cut before"])
def before(request, tmp_path):
    """A directory whose latest good save is OLD."""
    with Store(tmp_path / "before") as store:
        for stored in (OLDER, OLD) if request.param == "whole" else (OLD, OLDER):
            store.save(stored)
    for path in store.directory.glob("*.json"):
        if request.param == "damaged":
            path.write_text("damage")
        elif request.param == "cut before":
            path.unlink()
    assert peek(store.directory) == OLD
    return store.directory


@pytest.mark.parametrize("failure", [PowerCut(), OSError(errno.ENOSPC, "Full")], ids=repr)
def test_a_save_cut_anywhere_leaves_the_old_or_the_new(before, failure, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # `Disk` models it
    found = []
    for fails_at in itertools.count():
        directory = shutil.copytree(before, tmp_path / str(fails_at))
        with Store(directory) as store:
            with monkeypatch.context() as patch:
                disk = Disk(patch, fails_at, failure)
                try:
                    store.save(NEW)
                    break
                except type(failure):
                    pass
            disk.forget(directory)
            after = peek(directory)
            if isinstance(failure, OSError):  # the same daemon goes on once there is room
                store.save(NEXT)
        for part in ("saved", "overrides", "good_settings"):
            assert getattr(after, part) in (getattr(OLD, part), getattr(NEW, part)), disk.calls
        found.append(after.saved)
        with Store(directory) as store:
            store.save(NEXT)
        assert peek(directory) == NEXT
    disk.forget(directory)
    assert peek(directory) == NEW
    assert (found[0], found[-1]) == (OLD.saved, NEW.saved)
    if os.name != "nt":  # which cannot sync a folder
        assert disk.calls[-4:] == ["replace", "open", "fsync", "close"]  # the new name lasts too
