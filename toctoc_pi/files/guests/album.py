"""What a parent adds on the page Family. It is kept with the saves, as `guests` may be read-only.

Each picture has up to three files: `.json` for its settings, `.jpg` for a photo that was dropped
on the window, and `.wav` for a greeting that was dropped or recorded. Writing raises OSError.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ...cast import FAMILY
from ..writing import draft_of, write_private

FOLDER = "family"

_MOST_ZOOM, _ZOOM_STEP = 8, 2**0.25
_MOVE_STEP = 0.06  # of the photo, before it is zoomed
_MOVES = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}

FileName = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8,16}\.(json|jpg|wav)\Z")]
Share = Annotated[float, Meta(ge=0, le=1)]


class Entry(Struct, frozen=True, omit_defaults=True):
    name: str | None = None  # with None, the file's name
    player: str = ""  # the animal whose face it is, or nothing for a guest
    x: Share = 0.5  # the point of the photo that is in the middle of the frame
    y: Share = 0.5
    zoom: Annotated[float, Meta(ge=1, le=_MOST_ZOOM)] = 1  # at 1, the whole photo shows
    removed: bool = False  # Its photo is in `guests`, where we delete nothing.

    def adjusted(self, how: str) -> "Entry":
        """Zoom the picture `in` or `out`, or move it. Zooming out ends at the whole picture."""
        x, y, zoom = self.x, self.y, self.zoom
        if how in _MOVES:
            dx, dy = (way * _MOVE_STEP / zoom**0.5 for way in _MOVES[how])
            x, y = min(max(x + dx, 0), 1), min(max(y + dy, 0), 1)
        elif how == "in":
            zoom = min(zoom * _ZOOM_STEP, _MOST_ZOOM)
        elif (zoom := zoom / _ZOOM_STEP) < 1.01:
            x, y, zoom = 0.5, 0.5, 1
        return msgspec.structs.replace(self, x=x, y=y, zoom=zoom)


class Album:
    def __init__(self, state: Path) -> None:
        self.folder = state / FOLDER

    def path(self, picture: str, ending: str) -> Path:
        return self.folder / (picture.removeprefix(FAMILY) + ending)

    def pictures(self, *endings: str) -> list[str]:
        """Return those that have a file with one of these endings."""
        paths = (path for ending in endings for path in self.folder.glob(f"[!.]*{ending}"))
        return sorted({FAMILY + path.stem for path in paths})

    def entry(self, picture: str) -> Entry:
        try:
            return msgspec.json.decode(self.path(picture, ".json").read_bytes(), type=Entry)
        except (FileNotFoundError, NotADirectoryError, ValueError, msgspec.DecodeError):
            return Entry()

    def set(self, picture: str, entry: Entry) -> None:
        self.keep(picture, ".json", msgspec.json.encode(entry))

    def keep(self, picture: str, ending: str, contents: bytes) -> None:
        write_private(self.path(picture, ending), contents)

    def files(self) -> dict[str, bytes]:
        """Return all that can be read, by name, to carry to another table."""
        files = {}
        for path in self.folder.glob("*"):
            with suppress(OSError, msgspec.ValidationError):
                name = msgspec.convert(path.name, FileName)
                files[name] = path.read_bytes()
        return files

    def take_in(self, files: dict[str, bytes]) -> None:
        """Add another table's files. Where this one has its own, that stays."""
        for name, contents in files.items():
            if not (self.folder / name).exists():
                write_private(self.folder / name, contents)

    def forget(self, picture: str) -> None:
        for ending in (".jpg", ".wav", ".json"):
            draft_of(path := self.path(picture, ending)).unlink(missing_ok=True)
            path.unlink(missing_ok=True)
