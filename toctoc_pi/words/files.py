"""A translator's files: spoken, on screen and in print. Each function raises BadFile."""

import tomllib
from pathlib import Path
from typing import Any

from ..textfiles import printable, read_lines, refusal

MAX_BYTES = 256 * 1024


def sections(path: Path) -> dict[str, dict[str, Any]]:
    """The file's TOML, in whichever encoding an editor saved it."""
    try:
        found = tomllib.loads("".join(read_lines(path, "a language file", MAX_BYTES, MAX_BYTES)))
    except tomllib.TOMLDecodeError as error:
        raise refusal(path, None, f"{error}. Write it as en.toml is written.") from None
    for name, section in found.items():
        if not isinstance(section, dict):
            raise refusal(path, None, f"{printable(name)} must be below a [section]. See en.toml.")
    return found


def sentences(path: Path) -> dict[str, str]:
    """Each sentence by its key, such as `menu.volume`. A language need not have the file."""
    found = sections(path) if path.is_file() else {}
    texts = {f"{name}.{key}": text for name, part in found.items() for key, text in part.items()}
    for key, text in texts.items():
        require_text(path, key, text)
    return texts


def require_text(path: Path, key: str, text: object) -> None:
    if not isinstance(text, str):
        raise refusal(path, None, f"{printable(key)} must be in quotes, as in en.toml.")
