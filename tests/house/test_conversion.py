"""Photos come out upright and whole, and greetings short and as loud as our own voices."""

import io
import os
import struct
import subprocess
import sys
import wave
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.house.phones import BLUE, CODECS, RED, hush, photo, recording, syllables
from toctoc_pi.catalog import built_in
from toctoc_pi.files.guests import convert as converting
from toctoc_pi.files.guests import greeting, limits
from toctoc_pi.files.guests import photo as photos
from toctoc_pi.files.guests.folder import Guest, find_guests, visible
from toctoc_pi.files.guests.limits import Unfinished, Unusable

CASES = Path(__file__).parents[3] / "shared" / "cases" / "guests"


def framed(path):
    with path.open("rb") as file:
        return Image.open(io.BytesIO(photos.convert(file)))


def heard(path):
    with path.open("rb") as file:
        return samples(greeting.convert(file)[1])


def convert(path):
    with path.open("rb") as file:
        return converting.convert(file)[1]


def samples(wav):
    with wave.open(io.BytesIO(wav)) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, 24_000)
        return np.frombuffer(file.readframes(-1), "int16") / 32768


def speech_db(sound):
    """This is the measure of sounds/audio.py, by which our own voices are levelled."""
    levels = np.sqrt(np.convolve(sound**2, np.ones(1200) / 1200, "same"))
    return 10 * np.log10(np.mean(levels[levels > levels.max() / 10] ** 2))


def is_upright(image):
    colours = [*image.getpixel((0, 0)), *image.getpixel((0, image.height - 1))]
    return colours == pytest.approx([*RED, *BLUE], abs=12)


@pytest.mark.parametrize("ending", ["jpg", "heic", "png", "webp", "avif", "tiff"])
@pytest.mark.parametrize("sideways", [False, True])
def test_a_photo_comes_out_upright_and_whole_and_says_nothing_of_the_phone(
    tmp_path, ending, sideways
):
    image = framed(photo(tmp_path / f"Granny.{ending}", (240, 320), sideways))
    assert is_upright(image)
    assert image.size == (240, 320)
    assert all(key.startswith("jfif") for key in image.info)


def test_a_photo_is_read_for_what_it_is_whatever_its_ending(tmp_path):
    assert is_upright(framed(photo(tmp_path / "Granny.jpg", format="HEIF")))


def test_a_jpeg_with_a_second_picture_inside_is_taken(tmp_path):
    extra = [Image.new("RGB", (40, 30))]
    path = photo(tmp_path / "Granny.jpg", format="MPO", save_all=True, append_images=extra)
    assert is_upright(framed(path))


@pytest.mark.parametrize(
    ("mode", "colour", "ending", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), "png", (255, 244, 220)),
        ("I;16", 32768, "png", (128, 128, 128)),
        ("1", 0, "png", (0, 0, 0)),
        ("L", 90, "jpg", (90, 90, 90)),
        ("CMYK", (0, 255, 255, 0), "jpg", (255, 0, 0)),
    ],
)
def test_cut_outs_scans_and_greys_keep_their_colours(tmp_path, mode, colour, ending, expected):
    Image.new(mode, (50, 1), colour).save(path := tmp_path / f"Granny.{ending}")
    assert framed(path).getpixel((0, 0)) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("ending", CODECS)
@pytest.mark.parametrize("level", [0.01, 0.9])
def test_a_greeting_is_trimmed_and_levelled_to_our_voices(tmp_path, ending, level):
    tap = np.full(200, 0.8)
    parts = (hush(0.2), tap, hush(2), syllables(1.5, level), hush(3))
    sound = heard(recording(tmp_path / f"Granny{ending}", *parts))
    assert 1.5 <= len(sound) / 24_000 < 2
    assert speech_db(sound) == pytest.approx(-18, abs=1)


def test_one_of_our_own_clips_in_ogg_vorbis_keeps_its_length_and_level():
    content = built_in().content
    sound = heard(content.clip_path("en", "paused.0"))
    assert len(sound) / 24_000 == pytest.approx(content.speech["en"]["paused"][0] / 1e6, abs=0.15)
    assert speech_db(sound) == pytest.approx(-18, abs=1)
    assert np.abs(sound).max() < 0.9


def test_a_greeting_is_found_in_a_noisy_kitchen(tmp_path):
    parts = (hush(4, 0.03), syllables(1, 0.15) + hush(1, 0.03), hush(4, 0.03))
    assert 1 <= len(heard(recording(tmp_path / "Granny.wav", *parts))) / 24_000 < 1.6


def test_a_long_greeting_ends_at_a_pause(tmp_path):
    sound = heard(recording(tmp_path / "Granny.wav", syllables(3.5), hush(0.4), syllables(9)))
    assert 3.5 <= len(sound) / 24_000 <= 3.9


@pytest.mark.parametrize("pause_s", [1, 4, 9])
@pytest.mark.parametrize("rustle", [hush(0.3, 0.03), hush(0.15, 0.1)])
def test_a_rustle_before_the_words_is_left_out(tmp_path, rustle, pause_s):
    sound = heard(recording(tmp_path / "Granny.wav", rustle, hush(pause_s), syllables(2), hush(1)))
    assert 2 <= len(sound) / 24_000 < 2.5


def test_a_short_hello_before_a_pause_is_kept(tmp_path):
    sound = heard(recording(tmp_path / "Granny.wav", syllables(0.5), hush(1), syllables(2)))
    assert len(sound) / 24_000 > 3.4


@pytest.mark.parametrize("right", [-1, 0])
def test_channels_that_cancel_or_one_alone_are_heard(tmp_path, right):
    both = (np.outer(syllables(1), [1, right]) * 32767).astype("int16")
    with wave.open(str(tmp_path / "Granny.wav"), "wb") as file:
        file.setparams((2, 2, 48_000, 0, "NONE", ""))
        file.writeframes(both.tobytes())
    assert speech_db(heard(tmp_path / "Granny.wav")) == pytest.approx(-18, abs=1)


def test_two_memos_of_different_rates_in_one_file_are_both_heard(tmp_path):
    one = recording(tmp_path / "a.mp3").read_bytes()
    two = recording(tmp_path / "b.mp3", syllables(1, rate=22_050), rate=22_050, layout="mono")
    (tmp_path / "Granny.mp3").write_bytes(one + two.read_bytes())
    assert 1.9 < len(heard(tmp_path / "Granny.mp3")) / 24_000 < 2.4


def test_a_png_with_a_damaged_caption_is_shown(tmp_path):
    png = photo(path := tmp_path / "Granny.png").read_bytes()
    path.write_bytes(png[:33] + struct.pack(">I", 3) + b"tEXta\0b0000" + png[33:])
    assert is_upright(framed(path))


def test_a_jpeg_that_lacks_its_last_bytes_is_shown(tmp_path):
    path = photo(tmp_path / "Granny.jpg")
    path.write_bytes(path.read_bytes()[:-10])
    assert is_upright(framed(path))


def test_silence_is_refused_rather_than_turned_up(tmp_path):
    with pytest.raises(Unusable, match=r"silent.*Record it again"):
        heard(recording(tmp_path / "Granny.wav", hush(2)))


# These go through the worker, and so run under its caps.


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.slow
def test_a_48_megapixel_photo_is_converted_within_the_caps(tmp_path, progressive):
    path = photo(tmp_path / "Granny.jpg", (6048, 8064), sideways=True, progressive=progressive)
    assert is_upright(Image.open(io.BytesIO(convert(path))))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("HEIF", {"tile_size": 512, "enc_params": {"preset": "ultrafast"}}),
        ("PNG", {"compress_level": 1}),
        ("WEBP", {"method": 0}),
    ],
)
@pytest.mark.slow
def test_a_photo_at_the_stated_limit_is_converted_within_the_caps(tmp_path, kind, options):
    height = int((limits.MAX_MEGAPIXELS[kind] * 1e6 * 3 / 4) ** 0.5) // 2 * 2
    path = photo(tmp_path / "Granny", (height * 4 // 3 // 2 * 2, height), format=kind, **options)
    assert is_upright(Image.open(io.BytesIO(convert(path))))


def test_a_ten_minute_memo_gives_its_first_seconds(tmp_path):
    talk = syllables(600, rate=8000)
    path = recording(tmp_path / "Granny.flac", talk, rate=8000, layout="mono")
    assert 3 <= len(samples(convert(path))) / 24_000 <= limits.GREETING_S


def test_a_photo_past_the_limit_is_refused_by_its_header_alone(tmp_path):
    png = bytearray(photo(tmp_path / "Granny.png").read_bytes())
    png[16:24] = struct.pack(">II", 10_000, 9_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (tmp_path / "Granny.png").write_bytes(png)
    with pytest.raises(Unusable, match=r"90\.0 megapixels.* is 51\. Save a smaller copy"):
        convert(tmp_path / "Granny.png")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps the worker's memory")
def test_a_photo_that_needs_too_much_memory_is_refused_for_that(tmp_path):
    path = tmp_path / "Granny.jpg"
    Image.new("RGB", (8000, 7000)).save(path, progressive=True, subsampling=0)
    with pytest.raises(Unusable, match="Save a smaller copy"):
        convert(path)


def test_a_worker_that_takes_too_long_is_stopped_and_the_file_not_blamed(tmp_path, monkeypatch):
    monkeypatch.setattr("toctoc_pi.files.guests.convert.WORKER_S", 0)
    with pytest.raises(Unfinished, match="too long"):
        convert(photo(tmp_path / "Granny.jpg"))


@pytest.mark.parametrize(
    ("make", "name"), [(photo, "a.jpg"), (photo, "a.heic"), (photo, "a.png"), (recording, "a.m4a")]
)
def test_a_file_that_was_copied_only_in_part_is_refused(tmp_path, make, name):
    whole = make(tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(whole[: len(whole) // 2])
    with pytest.raises(Unusable, match=r"damaged.*Save it again"):
        convert(tmp_path / name)


def test_a_playlist_is_not_followed_to_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    recording(tmp_path / "other.wav")
    (tmp_path / "Granny.m4a").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(Unusable, match="is no recording"):
        convert(tmp_path / "Granny.m4a")


@pytest.mark.skipif(not CASES.is_dir(), reason="needs ../shared/cases/guests")
def test_what_a_phone_plays_the_table_plays():
    converted = {}

    def kind_of(path):
        with path.open("rb") as file:
            kind, converted[path.name] = converting.convert(file)
        return kind

    found = list(find_guests(visible(CASES), kind_of))
    assert all(isinstance(each, Guest) for each in found), found
    voices = {guest.name: guest.voice and guest.voice.name for guest in found}
    spoken = ["AccentedTag.wav", "Joined.mp3", "LivePhoto.m4a", "OddEnding.mpg", "RustleFirst.m4a"]
    assert voices == {Path(name).stem: name for name in spoken} | {
        "NoEndMarker": None,
        "Standing": None,
    }
    assert all(3.2 < len(samples(converted[name])) / 24_000 <= 5 for name in spoken)
    assert len(samples(converted["RustleFirst.m4a"])) / 24_000 < 3.9
    assert Image.open(io.BytesIO(converted["Standing.png"])).size == (450, 800)


def test_without_pyav_a_photo_works_and_a_greeting_says_why_not(tmp_path, monkeypatch):
    for missing in ("av", "pi_heif"):
        (tmp_path / f"{missing}.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert is_upright(Image.open(io.BytesIO(convert(photo(tmp_path / "Granny.jpg")))))
    with pytest.raises(Unfinished, match="this computer cannot convert greetings"):
        convert(recording(tmp_path / "Granny.wav"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this score")
def test_the_worker_is_the_first_that_the_kernel_would_kill(tmp_path):
    code = "from toctoc_pi.files.guests.worker import *\nmain()\n"
    code += "sys.exit(Path('/proc/self/oom_score_adj').read_text())"
    with photo(tmp_path / "Granny.jpg").open("rb") as file:
        done = subprocess.run([sys.executable, "-c", code], stdin=file, capture_output=True)
    assert done.stderr.split() == [b"1000"]
