"""The printed sentences. A language is one file in words/print; what it lacks is in English."""

import tomllib
from collections.abc import Callable
from pathlib import Path

from ... import words
from ...cast import SEATS
from ...messages import BadFile

FOLDER = Path(words.__file__).with_name("print")


def sentences(language: str, printable: Callable[[str], bool]) -> dict[str, str]:
    """Each sentence by its key, such as `door.title`. English stands in for unprintable ones."""
    own = {key: text for key, text in _own(language).items() if printable(text)}
    return _own("en") | own


def _own(language: str) -> dict[str, str]:
    # The names of seats and games are the ones that the voice says.
    found = {f"seat.{seat.name}": words.seat_name(language, n) for n, seat in enumerate(SEATS, 1)}
    for game in ("wolf", "pigs", "duel"):
        found[f"{game}.title"] = words.caption(language, f"game_{game}").rstrip(".")
    path = FOLDER / f"{language}.toml"
    return found | _read(path) if path.is_file() else found


def _read(path: Path) -> dict[str, str]:
    try:
        pages = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadFile(f"{path}: {error}. It must be TOML, saved as UTF-8.") from error
    for page, texts in pages.items():
        if not isinstance(texts, dict) or not all(isinstance(t, str) for t in texts.values()):
            raise BadFile(f"{path}: {page} must be a table of quoted sentences, as in en.toml.")
    return {f"{page}.{key}": text for page, texts in pages.items() for key, text in texts.items()}
