"""The installer's own logic. `trial/run.sh` runs it for real."""

import shlex
import shutil
from fnmatch import fnmatch
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SETTINGS = "boot/firmware/toctoc.toml"
BACKUP = "boot/firmware/config.txt.before-toctoc"
SAVE = "var/lib/toctoc/game.json"
MOUNT = "etc/systemd/system/var-lib-toctoc.mount"


def block(card):
    return (card.project / "firmware/boot/config.txt").read_bytes()


def test_an_install_sets_up_the_service_the_settings_and_a_backup(card):
    stock = card.config.read_bytes()
    assert "sudo reboot" in card.install()
    files = card.files()
    assert files[BACKUP] == stock
    assert card.config.read_bytes() == stock + block(card)
    assert {SETTINGS, "etc/systemd/system/toctoc.service"} <= files.keys()
    assert (card.root / "opt/toctoc/current/bin/toctoc").exists()
    assert (card.root / "usr/local/bin/toctoc").stat().st_mode & 0o777 == 0o755
    assert "systemctl enable toctoc.service" in card.calls()


def test_a_second_install_keeps_settings_saves_and_the_first_backup(card):
    card.install()
    card.write(SETTINGS, b"volume = 10\r\n")
    card.write(SAVE, b"{}")
    before = [card.files(folder) for folder in ("boot", "etc", "var")]
    card.install()
    assert [card.files(folder) for folder in ("boot", "etc", "var")] == before
    assert sorted(path.name for path in (card.root / "opt/toctoc").iterdir()) == ["b", "current"]
    assert not any(call.startswith(("apt-get", "useradd")) for call in card.calls())


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_pip_fetches_nothing_but_what_the_releases_lock_names(card, release):
    card.write("etc/os-release", f"VERSION_CODENAME={release}\n".encode())
    card.install()
    locked, program = (call for call in card.calls() if call.startswith("pip"))
    lock = card.project / f"firmware/lock/{release}.txt"
    assert lock.exists()
    assert locked.endswith(f"--require-hashes --requirement {lock}")
    assert "--no-index --no-build-isolation" in program


@pytest.mark.skipif(not shutil.which("systemctl"), reason="needs systemctl")
def test_the_wizard_cannot_bring_the_login_prompt_back_until_the_uninstall(card):
    real = [shutil.which("systemctl"), "--quiet", f"--root={card.root}"]
    card.fake("systemctl", f'{shlex.join(real)} "$@"')
    card.write("usr/lib/systemd/system/getty@.service", b"[Install]\nWantedBy=getty.target\n")
    wizard = [*real, "enable", "getty@tty1"]
    assert card.run(*wizard).returncode == 0
    card.install()
    assert "masked" in card.run(*wizard).stderr
    assert (card.root / "etc/systemd/system/autovt@tty1.service").readlink() == Path("/dev/null")
    card.install("--uninstall")
    assert card.run(*real, "is-enabled", "getty@tty1").returncode == 0


def test_the_folder_for_guests_is_made_and_its_photos_outlive_upgrade_and_uninstall(card):
    card.install()
    assert b"Granny.jpg" in card.files()["boot/firmware/guests/README.txt"]
    card.write("boot/firmware/guests/Granny.jpg", b"photo")
    card.install()
    card.install("--uninstall")
    assert card.files("boot/firmware/guests") == {"boot/firmware/guests/Granny.jpg": b"photo"}


def test_a_guests_name_keeps_its_accents_until_the_uninstall(card):
    stock = card.fstab.read_text()
    card.install()
    card.install()
    assert card.fstab.read_text() == stock.replace(
        "vfat    defaults", "vfat    defaults,utf8,x-toctoc"
    )
    card.install("--uninstall")
    assert card.fstab.read_text() == stock


def test_an_upgrade_restarts_a_table_that_was_playing(card):
    card.install()
    card.write("run/systemd/system/mark")
    card.install()
    assert [call for call in card.calls() if call.startswith("systemctl")][-2:] == [
        "systemctl stop toctoc.service",
        "systemctl --no-block start toctoc.service",
    ]


def test_an_uninstall_leaves_none_of_our_sockets_listening(card):
    card.install()
    card.write("run/systemd/system/mark")
    sockets = [unit.name for unit in card.root.glob("etc/systemd/system/*.socket")]
    card.install("--uninstall")
    (stop,) = (call.split()[2:] for call in card.calls() if call.startswith("systemctl stop"))
    assert {name for name in sockets for ask in stop if fnmatch(name, ask)} == set(sockets) != set()


@pytest.mark.parametrize("broken", ["pip", "toctoc"])
def test_an_upgrade_that_fails_leaves_the_old_program_playing(card, broken):
    card.install()
    card.write("run/systemd/system/mark")
    old = card.files("opt/toctoc/current")
    card.fake(broken, "exit 1")
    result = card.installer()
    assert result.returncode == 1
    assert 'stopped at "The program"' in result.stderr
    assert card.files("opt/toctoc/current") == old != {}
    assert not any(call.startswith("systemctl") for call in card.calls())


def test_without_the_network_the_boot_configuration_is_not_touched(card):
    card.fake("apt-get", "exit 100")
    assert "is the Pi online" in card.refusal()


@pytest.mark.parametrize("arguments", [[], ["--saves", "/dev/sdz1"], ["--uninstall"]])
def test_a_dry_run_only_looks(card, arguments):
    if "--uninstall" in arguments:
        card.install("--saves", "/dev/sdz1")
    card.write("run/systemd/system/mark")
    before = sorted(card.root.rglob("*")), card.files()
    assert "would " in card.install("--dry-run", *arguments)
    assert (sorted(card.root.rglob("*")), card.files()) == before
    looks = ("id", "dpkg", "df", "blkid", "findmnt", "mountpoint", "systemctl --quiet is-active")
    assert [call for call in card.calls() if not call.startswith(looks)] == []


@pytest.mark.parametrize(
    "config", [b"a=1\n", b"a=1", b"a=1\r\n[pi4]\r\n", b"", b"\xef\xbb\xbf# caf\xe9\na=1\n"]
)
def test_an_uninstall_gives_back_the_very_same_files_but_for_settings_and_saves(card, config):
    card.config.write_bytes(config)
    card.write("packages")  # the fake apt's mark: what apt installs is kept
    before = card.files()
    card.install()
    assert block(card).splitlines()[0] in card.config.read_bytes().splitlines()
    card.write(SETTINGS, b"volume = 10")
    card.write(SAVE, b"{}")
    card.write(SAVE.replace("game.json", "guest-cache/v1-granny.png"))
    card.install("--uninstall")
    assert card.files() == before | {SETTINGS: b"volume = 10", SAVE: b"{}"}


def test_an_uninstall_with_nothing_installed_does_nothing(card):
    before = card.files()
    card.install("--uninstall")
    assert card.files() == before


def test_a_parents_later_edits_in_notepad_outlive_upgrade_and_uninstall(card):
    card.config.write_bytes(b"above=1\n")
    card.install()
    card.config.write_bytes((card.config.read_bytes() + b"below=1\n").replace(b"\n", b"\r\n"))
    card.install()
    assert card.config.read_bytes() == b"above=1\r\n" + block(card) + b"below=1\r\n"
    card.install("--uninstall")
    assert card.config.read_bytes() == b"above=1\r\nbelow=1\r\n"
    assert card.files()[BACKUP] == b"above=1\n"


@pytest.mark.parametrize("arguments", [[], ["--uninstall"]])
@pytest.mark.parametrize("lost", [b"# BEGIN toctoc", b"# END toctoc"])
def test_a_block_that_has_lost_a_mark_is_left_alone(card, lost, arguments):
    card.config.write_bytes(block(card).replace(lost, b"#") + b"precious=1\n")
    assert "block in /boot/firmware/config.txt is damaged" in card.refusal(*arguments)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("etc/os-release", b"VERSION_CODENAME=bullseye\n", 'this system is "bullseye"'),
        ("proc/self/mounts", b"overlayroot / overlay rw 0 0\n", "every change would vanish"),
        ("proc/self/mounts", b"/dev/sda1 /boot/firmware vfat ro,relatime 0 0\n", "remount,rw"),
        ("proc/self/mounts", b"/dev/sda2 / ext4 ro,noatime 0 0\n", "remount,rw / &&"),
        ("etc/passwd", b"toctoc:x:1000:1000::/home/toctoc:/bin/bash\n", "a login is named toctoc"),
    ],
)
def test_what_a_system_file_says_can_be_a_reason_to_refuse(card, name, content, said):
    card.write(name, content)
    assert said in card.refusal()


@pytest.mark.parametrize(
    ("command", "body", "said"),
    [
        ("id", "echo 1000", "this needs root"),
        ("dpkg", "echo armhf", "32-bit"),
        ("dpkg", "echo amd64", "not for a Pi (amd64)"),
        ("df", "echo Avail; echo '  120'", "120 MB free"),
        ("flock", "false", "another install.sh is running"),
    ],
)
def test_what_a_system_command_reports_can_be_a_reason_to_refuse(card, command, body, said):
    card.fake(command, body)
    assert said in card.refusal()


def test_a_computer_that_is_no_pi_is_refused(card):
    card.config.unlink()
    assert "Use Raspberry Pi OS Lite" in card.refusal()


def test_a_parents_own_login_named_toctoc_is_never_removed(card):
    login = card.write("etc/passwd", b"toctoc:x:1000:1000::/home/toctoc:/bin/bash\n")
    card.install("--uninstall")
    assert b"toctoc" in login.read_bytes()


@pytest.mark.parametrize(
    "arguments", [["--dryrun"], ["--saves"], ["--saves", "--dry-run"], ["--uninstall", "x"]]
)
def test_a_mistyped_option_installs_nothing(card, arguments):
    assert "Usage:" in card.refusal(*arguments)


def test_a_desktop_is_pointed_out(card):
    card.fake("systemctl", '[ "$1" != get-default ] || echo graphical.target')
    assert "set-default" not in card.install()
    (card.root / "etc/systemd/system/display-manager.service").symlink_to("lightdm.service")
    assert "set-default multi-user.target" in card.install()


def test_saves_move_to_their_partition_and_stay_there_through_an_upgrade(card):
    card.write(SAVE, b"old")
    card.install("--saves", "/dev/sdz1")
    assert card.files()["partition/game.json"] == b"old"
    card.write("partition/game.json", b"new")
    card.install()
    assert b"What=/dev/disk/by-uuid/1234-abcd\n" in card.files()[MOUNT]
    card.install("--uninstall")
    assert MOUNT not in card.files()
    card.install("--saves", "/dev/sdz1")
    assert card.files()["partition/game.json"] == b"new"


def test_a_partition_with_other_files_is_refused_before_anything_changes(card):
    card.write("partition/holiday.jpg")
    assert "has other files on it" in card.refusal("--saves", "/dev/sdz1")


@pytest.mark.parametrize(
    ("command", "body", "said"),
    [("blkid", "echo vfat", "not an ext4 partition"), ("findmnt", "echo /", "is in use, at /.")],
)
def test_an_unfit_partition_is_refused(card, command, body, said):
    card.fake(command, body)
    assert said in card.refusal("--saves", "/dev/sdz1")
