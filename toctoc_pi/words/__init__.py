"""What the kit says, in each language, and where its sounds are.

A language is one TOML file in this folder. A *line* has a key, such as `turn-fox`, and one or
more ways of saying it. A *clip* is one of those ways, counted from 0: `turn-fox.0`.
A clip counts as rendered only while the index of its folder holds its present text, so the
voice never says something other than the caption.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ..cast import SEATS
from ..textfiles import printable, refusal
from . import files

EFFECTS = (
    "knock",
    "slap",
    "door",
    "right",
    "wrong",
    "wolf",
    "fanfare",
    "flip",
    "tick",
    "turn",
    "join",
    "camera",
    "nap",
    "night",
    "refused",
    "character-dragon",
    "character-ghost",
    "character-king",
    "character-pirate",
    "character-witch",
)

_ENGLISH = "en"
_WORDS = Path(__file__).parent
# A wheel has the sounds inside the package; a checkout has them beside it.
_SOUNDS = _WORDS.parent / "sounds"
if not _SOUNDS.is_dir():
    _SOUNDS = _WORDS.parent.parent / "sounds"

_TEMPLATES = {"{seat}": "seats", "{guest}": "guests"}
_INDEX_FORMAT = 1
_ESTIMATE_US = 300_000
_ESTIMATE_PER_LETTER_US = 50_000


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a file, English first."""
    codes = (path.stem for path in _WORDS.glob("*.toml"))
    return tuple(sorted(codes, key=lambda code: (code != _ENGLISH, code)))


def language_name(language: str) -> str:
    """The language's name for itself."""
    return str(_file(language).get("language", {}).get("name", language))


def seat_name(language: str, seat: int) -> str:
    """The animal of a seat, counted from 1."""
    return _names(language, "seats")[SEATS[seat - 1].name]


@cache
def lines(language: str) -> Mapping[str, tuple[str, ...]]:
    """The ways of saying each line; in English where the language lacks the line."""
    return MappingProxyType(_own_lines(_ENGLISH) | _own_lines(language))


def caption(language: str, clip: str) -> str:
    """The text of a clip, or "" if there is no such line."""
    key, way = _key_and_way(language, clip)
    return lines(language)[key][way] if key else ""


@cache
def speech(language: str) -> Mapping[str, tuple[int, ...]]:
    """How long each way of saying each line takes, in microseconds."""
    return MappingProxyType(
        {
            key: tuple(_length_us(language, key, way) for way in range(len(ways)))
            for key, ways in lines(language).items()
        }
    )


class Speeches(Mapping[str, Mapping[str, tuple[int, ...]]]):
    """`speech` by language. A language's files are read when it is first wanted."""

    def __getitem__(self, language: str) -> Mapping[str, tuple[int, ...]]:
        if language not in languages():
            raise KeyError(language)
        return speech(language)

    def __iter__(self) -> Iterator[str]:
        return iter(languages())

    def __len__(self) -> int:
        return len(languages())


def clip_path(language: str, clip: str) -> Path | None:
    """The sound file of a clip, or None if its present text has not been rendered."""
    key, way = _key_and_way(language, clip)
    if not key or _rendered_us(language, key, way) is None:
        return None
    path = _SOUNDS / "voices" / _speaker(language, key) / f"{key}.{way}.ogg"
    return path if path.is_file() else None


def effect_path(name: str) -> Path:
    """The sound file of one of `EFFECTS`."""
    if name not in EFFECTS:
        raise ValueError(f"There is no effect {name!r}. Effects: {', '.join(EFFECTS)}.")
    return _SOUNDS / "effects" / f"{name}.wav"


def from_locale(environ: Mapping[str, str]) -> str:
    """The first language that the environment asks for and the kit has, else English."""
    locale = environ.get("LC_ALL") or environ.get("LC_MESSAGES") or environ.get("LANG") or ""
    if _bare(locale) in ("C", "POSIX"):  # as in gettext, this overrides LANGUAGE
        return _ENGLISH
    for wish in (*environ.get("LANGUAGE", "").split(":"), locale):
        for code in (_bare(wish), _bare(wish).partition("_")[0]):
            if code in languages():
                return code
    return _ENGLISH


def _bare(locale: str) -> str:
    return locale.partition(".")[0].partition("@")[0]


@cache
def _file(language: str) -> dict[str, Any]:
    if language not in languages():
        raise ValueError(
            f"There is no language {language!r}. Choose from {', '.join(languages())}."
        )
    path = _WORDS / f"{language}.toml"
    found = files.sections(path)
    for table in ("language", *_TEMPLATES.values()):
        for key, name in found.get(table, {}).items():
            files.require_text(path, f"{table}.{key}", name)
    for key, ways in found.get("say", {}).items():
        if not (isinstance(ways, list) and ways and all(isinstance(w, str) and w for w in ways)):
            mend = 'must be a list of sentences, such as ["Hello!"].'
            raise refusal(path, None, f"say.{printable(key)} {mend}")
    return found


def _names(language: str, table: str) -> dict[str, str]:
    return {**_file(_ENGLISH)[table], **_file(language).get(table, {})}


@cache
def _own_lines(language: str) -> dict[str, tuple[str, ...]]:
    said = _file(language).get("say", {})
    return dict(line for key, ways in said.items() for line in _expand(language, key, ways))


def _expand(language: str, key: str, ways: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    # English decides which lines are templates, so that a translation may leave a name out.
    model = " ".join(ways if language == _ENGLISH else _file(_ENGLISH)["say"].get(key, ()))
    for slot, table in _TEMPLATES.items():
        if slot in model:
            for who, name in _names(language, table).items():
                yield f"{key}-{who}", tuple(way.replace(slot, name) for way in ways)
            return
    yield key, tuple(ways)


def _key_and_way(language: str, clip: str) -> tuple[str, int]:
    """Languages differ in how many ways they have, so the number wraps."""
    key, _, number = clip.partition(".")
    ways = lines(language).get(key)
    if ways is None:
        return "", 0
    return key, (int(number) if number.isdecimal() else 0) % len(ways)


def _speaker(language: str, key: str) -> str:
    return language if key in _own_lines(language) else _ENGLISH


@cache
def _index(language: str) -> dict[str, dict[str, Any]]:
    """The rendered clips. Without a readable index the kit still plays, with captions."""
    try:
        index = json.loads((_SOUNDS / "voices" / language / "index.json").read_bytes())
    except (OSError, ValueError):
        return {}
    return dict(index["clips"]) if index.get("format") == _INDEX_FORMAT else {}


def _rendered_us(language: str, key: str, way: int) -> int | None:
    entry = _index(_speaker(language, key)).get(f"{key}.{way}")
    if entry is None or entry["text"] != lines(language)[key][way]:
        return None
    return int(entry["length_us"])


def _length_us(language: str, key: str, way: int) -> int:
    estimate_us = _ESTIMATE_US + _ESTIMATE_PER_LETTER_US * len(lines(language)[key][way])
    return _rendered_us(language, key, way) or estimate_us
