"""Words that are only written, never spoken. What a language lacks is shown in English."""

import tomllib
from functools import cache
from pathlib import Path

SCREEN_WORDS = Path(__file__).parents[2] / "words" / "screen"


@cache
def written_in(language: str) -> dict[str, str]:
    """A language's own texts, by keys such as `menu.volume`."""
    path = SCREEN_WORDS / f"{language}.toml"
    if not path.is_file():
        return {}
    sections = tomllib.loads(path.read_text(encoding="utf-8"))
    return {f"{name}.{key}": text for name, part in sections.items() for key, text in part.items()}


def text(language: str, key: str, **blanks: object) -> str:
    return (written_in(language).get(key) or written_in("en")[key]).format(**blanks)
