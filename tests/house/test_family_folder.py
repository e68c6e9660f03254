"""A family's folder, as `toctoc guests` and the daemon read it."""

import json
import os
import subprocess
import sys
import unicodedata
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.house.phones import photo, recording
from tests.translation import in_language
from toctoc_pi.cli import main
from toctoc_pi.content import Content
from toctoc_pi.daemon.family import FamilyKeeper
from toctoc_pi.daemon.options import Options
from toctoc_pi.files.guests.folder import Guest, find_guests, shown, visible
from toctoc_pi.files.guests.limits import Unusable
from toctoc_pi.messages import Family, Notice

ODD_NAMES = pytest.mark.unix("allows no such name for a file")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "guests").mkdir()
    return tmp_path / "guests"


@pytest.fixture
def command(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["guests", *map(str, arguments)])
        return (stopped.value.code, *capsys.readouterr())

    return run


class Start:
    """One start of the daemon, whose saves share a folder with its settings, as on a Mac."""

    def __init__(self, folder, state=None):
        self.content, self._told = Content(), []
        options = Options(state or folder.parent, folder.parent / "toctoc.toml")
        self.keeper = FamilyKeeper(options, self.content, self._told.append)
        self.look()

    def look(self):
        self.keeper.look()
        told = self._told
        notices = {m.topic: m.text for m in told if isinstance(m, Notice)}
        self.notices = list(filter(None, notices.values()))
        self.guests = next((m.guests for m in told[::-1] if isinstance(m, Family)), ())
        self.names = [self.content.caption("fr", f"{guest.picture}.0") for guest in self.guests]


def by_ending(path):
    """Stands in for the decoders."""
    ending = path.suffix.lower()
    if ending in (".jpg", ".heic", ".png", ".webp"):
        return "photo"
    if ending in (".m4a", ".mp3", ".opus", ".wav", ".ogg", ".mpg", ".mp4", ".mov"):
        return "film" if ending in (".mp4", ".mov") else "memo"
    raise Unusable("guests_no_recording")


def listed(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    found = list(find_guests(visible(folder), by_ending))
    guests, problems = ([each for each in found if isinstance(each, kind)] for kind in (Guest, str))
    return [(g.name, g.photo.name, g.voice and g.voice.name) for g in guests], problems


def test_the_command_lists_each_guest_with_its_files(folder, command):
    photo(folder / "Granny.jpg")
    photo(folder / "Uncle Bob.HEIC", format="HEIF")
    recording(folder / "uncle bob.m4a")
    code, out, err = command(folder, "--json")
    assert (code, err) == (0, "")
    assert list(map(json.loads, out.splitlines())) == [
        {"name": "Granny", "picture": "Granny.jpg", "voice": None},
        {"name": "Uncle Bob", "picture": "Uncle Bob.HEIC", "voice": "uncle bob.m4a"},
    ]


def test_the_command_names_a_broken_file_and_its_mend_and_lists_the_rest(folder, command):
    photo(folder / "Granny.jpg")
    (folder / "Granny.mp3").write_text("not a sound")
    (folder / "Rex.png").touch()
    code, out, err = command(folder)
    assert (code, out) == (2, "Granny: Granny.jpg, no greeting\n")
    assert err.splitlines() == [
        "Granny.mp3: it is damaged, or is no recording. Save it again as M4A or MP3.",
        "Rex.png: it is empty. Copy it again.",
    ]


def test_the_command_looks_beside_the_settings_and_refuses_a_mistyped_folder(
    folder, command, monkeypatch
):
    code, out, err = command("--json")
    assert (code, out, "No guests yet" in err) == (0, "", True)
    monkeypatch.setenv("TOCTOC_SETTINGS", str(folder.parent / "toctoc.toml"))
    photo(folder / "Granny.png")
    assert command()[1].startswith("Granny")
    code, _, err = command(folder.parent / "gests")
    assert (code, "Check the path" in err) == (2, True)


def test_what_computers_and_phones_leave_behind_is_passed_over(folder):
    litter = ["._Granny.heic", ".DS_Store", "Thumbs.db", "desktop.ini", "Folder.jpg", "README.txt"]
    litter += [
        "Granny.MOV",
        "notes.docx",
        "Granny.AAE",
        ".thumbnails/1.jpg",
        "@eaDir/a.jpg",
        "__MACOSX/a.jpg",
    ]
    assert listed(folder, "Granny.heic", *litter) == ([("Granny", "Granny.heic", None)], [])


@pytest.mark.parametrize(
    ("picture", "voice", "name"),
    [
        ("Granny.JPG", "granny.M4A", "Granny"),
        ("Granny.jpg.jpg", "Granny .m4a.m4a", "Granny"),
        (unicodedata.normalize("NFD", "Mémé.jpg"), "Mémé.opus", "Mémé"),
        ("Dr. J. {seat} %s.png", "Dr. J. {seat} %s.wav", "Dr. J. {seat} %s"),
        pytest.param("<b>.png", "<b>.wav", "<b>", marks=ODD_NAMES),
        ("-おばあちゃん 👵.webp", "-おばあちゃん 👵.ogg", "-おばあちゃん 👵"),
    ],
)
def test_a_photo_and_its_greeting_find_each_other_however_they_are_typed(
    folder, picture, voice, name
):
    assert listed(folder, picture, voice) == ([(name, picture, voice)], [])


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (["Grany.m4a"], "Grany.m4a: no photo has the same name"),
        (["Granny.png"], "Granny.png: another file is used for this guest"),
        (["Rex.psd"], "Rex.psd: it is damaged, or is no photo"),
        (["Granny.wma"], "Granny.wma: it is damaged, or is no recording"),
        (["Cousins/Ada.jpg"], "Cousins: it is a folder"),
        ([f"Pupil {n:02}.jpg" for n in range(41)], "Pupil 39.jpg: there is room for 40 guests"),
        pytest.param(["\x1b[2J\n.mp3"], r"\x1b[2J\n.mp3: no photo", marks=ODD_NAMES),
    ],
)
def test_a_file_that_looks_meant_for_the_table_is_never_dropped_in_silence(folder, names, said):
    guests, (problem,) = listed(folder, "Granny.jpg", *names)
    assert guests[0] == ("Granny", "Granny.jpg", None)
    assert problem.startswith(said)
    assert said.partition(": ")[2] not in in_language("it", problem)


def test_the_daemon_brings_granny_with_her_name_photo_and_voice(folder):
    photo(folder / "Granny {0}.jpg")
    recording(folder / "Granny {0}.m4a")
    start = Start(folder)
    (granny,) = start.guests
    assert (start.names, start.notices) == (["Granny {0}"], [])
    assert 1_000_000 <= granny.greeting_us < 1_200_000
    assert start.content.portraits[granny.picture].photo.read_bytes().startswith(b"\xff\xd8")
    assert start.content.clip_path("it", f"{granny.picture}.0").read_bytes().startswith(b"RIFF")


def test_a_file_is_converted_or_refused_only_once_and_never_changed(folder, monkeypatch):
    photo(folder / "Granny.jpg")
    (folder / "Rex.jpg").write_text("not a photo")
    before = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}
    first = Start(folder)
    monkeypatch.setattr(subprocess, "run", None)
    second = Start(folder)
    assert second.guests == first.guests != ()
    assert second.notices == first.notices
    assert first.notices == ["Rex.jpg: it is damaged, or is no photo. Save it again as a JPEG."]
    assert {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.iterdir()} == before


def test_a_new_photo_is_the_same_guest_and_a_removed_one_leaves_no_copy(folder):
    photo(folder / "Granny.jpg")
    first = Start(folder)
    photo(folder / "Granny.jpg", (100, 100))
    second = Start(folder)
    assert second.guests == first.guests
    picture, copies = first.guests[0].picture, folder.parent / "guest-cache"
    assert second.content.portraits[picture] != first.content.portraits[picture]
    assert list(copies.iterdir()) == [second.content.portraits[picture].photo]
    (folder / "Granny.jpg").unlink()
    assert (Start(folder).guests, list(copies.iterdir())) == ((), [])


def test_a_copy_that_a_power_cut_emptied_is_made_again(folder):
    photo(folder / "Granny.jpg")
    recording(folder / "Granny.wav")
    first = Start(folder)
    copies = {path: path.read_bytes() for path in (folder.parent / "guest-cache").iterdir()}
    for path in copies:
        path.write_bytes(b"")
    assert Start(folder).guests == first.guests
    assert {path: path.read_bytes() for path in copies} == copies


def test_many_bad_files_make_few_notices_and_the_rest_play(folder):
    photo(folder / "Granny.jpg")
    listed(folder, "a.jpg", "b.jpg", "c.jpg", "d.jpg", "Granny.m4a")
    start = Start(folder)
    assert (start.names, start.guests[0].greeting_us) == (["Granny"], 0)
    assert start.notices[2:] == ["More files in guests cannot be used: 3. Mend these first."]


def test_a_state_folder_that_cannot_be_written_is_told_of(folder):
    photo(folder / "Granny.jpg")
    (notice,) = Start(folder, state=folder / "Granny.jpg").notices
    assert notice.startswith("Granny.jpg: Cannot keep the family's guests")


def test_a_change_shows_once_the_copying_has_stopped_and_takes_its_notice_away(folder):
    start = Start(folder)
    whole = photo(folder / "Granny.png").read_bytes()
    (folder / "Granny.png").write_bytes(bytes(len(whole)))
    start.look()
    assert start.notices == []
    start.look()
    assert len(start.notices) == 1
    status = (folder / "Granny.png").stat()
    (folder / "new").write_bytes(whole)
    os.utime(folder / "new", ns=(status.st_atime_ns, status.st_mtime_ns))
    (folder / "new").replace(folder / "Granny.png")
    assert Start(folder).names == ["Granny"]
    photo(folder / "Rex.jpg")
    start.look()
    start.look()
    assert (start.names, start.notices) == (["Granny", "Rex"], [])


def test_with_read_only_saves_one_guest_leaves_and_the_other_stays(folder, monkeypatch):
    photo(folder / "Granny.jpg")
    photo(folder / "Rex.png")
    Start(folder)
    (folder / "Rex.png").unlink()

    def refuse(*_, **__):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(Path, "unlink", refuse)
    assert Start(folder).names == ["Granny"]


@pytest.mark.parametrize(("code", "tries"), [(-9, 1), (-11, 1), (-15, 2)])
def test_a_file_that_killed_the_worker_is_not_tried_again(folder, monkeypatch, code, tries):
    photo(folder / "Granny.jpg")
    killed = Mock(return_value=subprocess.CompletedProcess([], code))
    monkeypatch.setattr(subprocess, "run", killed)
    assert Start(folder).notices == Start(folder).notices != []
    assert killed.call_count == tries


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_no_other_user_can_read_a_copy_and_those_of_the_last_release_go(folder):
    photo(folder / "Granny.jpg")
    (copies := folder.parent / "guest-cache").mkdir(0o755)
    (copies / "v1-0a1b2c3d-10-20.png").touch()
    Start(folder)
    assert [path.stat().st_mode & 0o777 for path in (copies, *copies.iterdir())] == [0o700, 0o600]


def test_a_name_that_a_camera_made_up_is_not_shown():
    made_up = ["IMG_4821", "IMG_E4821 (2)", "DSC00123", "PXL_20240101_101500123.MP", "P1010023"]
    made_up += ["WhatsApp Image 2024-05-01 at 10.15.00", "image", "photo 3", "_MG_0042", "1234"]
    names = ["Granny", "Nonna 1950", "R2D2", "Imogen", "奶奶", "Bà Nội", "Tom & Ada (2)"]
    assert [name for name in made_up + names if shown(name)] == names


def test_the_daemon_loads_no_decoder_itself():
    code = "import sys, toctoc_pi.daemon.run; print({'PIL', 'av', 'pi_heif'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("set()\n")
