"""Transcribe the clips back and list those misheard: python -m sounds.check_voices [LANGUAGE...]

Whisper is told the language and nothing of the text. It takes as long over one second as over
thirty, so clips are first heard in shuffled batches, and one that fails there is heard alone.
Texts are compared by sound, so that "4" is "four" and French homophones agree.
"""

import argparse
import hashlib
import json
import re
import sys
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from scipy import signal

from toctoc_pi.catalog import built_in

from .audio import Wave
from .kokoro import CACHE, phonemes

MODEL = "openai/whisper-small"
RATE = 16_000
BATCH_S = 26
GAP_S = 0.7
_PLAIN = str.maketrans({"\N{RIGHT SINGLE QUOTATION MARK}": "'", "œ": "oe"})


class Clip(NamedTuple):
    name: str
    text: str
    digest: str
    wave: Wave


def check(language: str) -> int:
    """Print the misheard clips of a language, and return how many there are."""
    spoken = built_in().content.spoken[language]
    accent = spoken.about["pronunciation"]
    own = (clip for ways in spoken.own.values() for clip in ways)
    clips = [_load(clip.path, clip.name, clip.text) for clip in own if clip.rendered]
    memo = CACHE / f"heard-{language}.json"
    heard: dict[str, str] = json.loads(memo.read_bytes()) if memo.exists() else {}
    for batch in _batches([clip for clip in clips if clip.digest not in heard]):
        heard |= _hear(batch, language, accent)
        memo.write_text(json.dumps(heard))
    wrong = [c for c in clips if _sound(heard[c.digest], accent) != _sound(c.text, accent)]
    for clip in wrong:
        print(f"{language}/{clip.name}: {clip.text!r} was heard as {heard[clip.digest]!r}")
    print(f"{language}: {len(clips) - len(wrong)} of {len(clips)} clips match.", flush=True)
    return len(wrong)


def _load(path: Path, name: str, text: str) -> Clip:
    wave, rate = soundfile.read(path)
    padded = np.pad(signal.resample_poly(wave, RATE, rate), round(GAP_S * RATE / 2))
    return Clip(name, text, hashlib.sha256(path.read_bytes()).hexdigest(), padded)


def _batches(clips: list[Clip]) -> Iterator[list[Clip]]:
    batch: list[Clip] = []
    for clip in sorted(clips, key=lambda clip: clip.digest):  # shuffled, but the same each time
        if batch and sum(len(c.wave) for c in (*batch, clip)) > BATCH_S * RATE:
            yield batch
            batch = []
        batch.append(clip)
    if batch:
        yield batch


def _hear(batch: list[Clip], language: str, accent: str) -> dict[str, str]:
    """Return what was heard of each clip, by its digest."""
    heard = _words(_transcribe(np.concatenate([clip.wave for clip in batch]), language))
    said = [word for clip in batch for word in _words(clip.text)]
    ours, theirs = ([_sound(word, accent) for word in text] for text in (said, heard))
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    result, end = {}, 0
    for clip in batch:
        start, end = end, end + len(_words(clip.text))
        shifts = [b - a for a, b, size in blocks if a <= start and end <= a + size]
        if shifts:
            result[clip.digest] = " ".join(heard[start + shifts[0] : end + shifts[0]])
        else:
            result[clip.digest] = _transcribe(clip.wave, language)
    return result


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.lower().translate(_PLAIN))


@cache
def _sound(text: str, accent: str) -> str:
    sounds = "".join(phonemes(word, accent) for word in _words(text))
    return re.sub("[\u02c8\u02cc ^-]", "", sounds)  # without stress marks and joins


def _transcribe(wave: Wave, language: str) -> str:
    segments, _ = _whisper().transcribe(
        wave.astype(np.float32),
        language=language.partition("_")[0],
        beam_size=3,
        temperature=0,
        without_timestamps=True,
        max_new_tokens=220,
    )
    return "".join(segment.text for segment in segments).strip()


@cache
def _whisper() -> Any:
    folder = CACHE / "whisper-small-int8"
    if not (folder / "tokenizer.json").exists():
        converter = TransformersConverter(MODEL, copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8", force=True)
    return WhisperModel(str(folder), device="cpu", compute_type="int8")


def main() -> None:
    rendered = [code for code, each in built_in().content.spoken.items() if "voice" in each.about]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=rendered)
    languages = parser.parse_args().languages
    if unknown := set(languages) - set(rendered):
        parser.error(f"{min(unknown)!r} has no clips. Render them with sounds.render_voices.")
    CACHE.mkdir(parents=True, exist_ok=True)
    sys.exit(1 if sum(check(language) for language in languages) else 0)


if __name__ == "__main__":
    main()
