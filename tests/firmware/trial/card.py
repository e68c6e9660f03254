"""Make a ready card from a Debian stand-in for Pi OS, and try it in QEMU. This needs root.

    make image-trial [PARTS="build television parent cuts"]

The stand-in and the last card that was built are kept in TRIAL_DIR, with photographs of the screen.

It takes about an hour, and needs mmdebstrap, arch-test, dosfstools and qemu-system-arm beside the
packages of `make image`. A cut of power in QEMU loses what the kernel has not yet written. A real
card may also tear a write, or lose one that it has confirmed.
"""

import argparse
import hashlib
import io
import json
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

from .machine import Machine, read_boot, write_boot

HERE = Path(__file__).parent
REPO = HERE.parents[2]
WORK = Path(os.environ.get("TRIAL_DIR", "/tmp/toctoc-trial"))
CARD = WORK / "card.img"
STATE = "/var/lib/toctoc"
SAVED_GAME = REPO / "tests/store/samples/state-1-wolf/game.json"
PID = "$(systemctl show --value -p MainPID toctoc)"
AS_THE_TABLE = f"nsenter -t {PID} -m setpriv --reuid=toctoc --regid=toctoc --init-groups"
QEMU_VOLUME = "'Audio Output Volume Control'"
PICTURE_PATIENCE_S = 300
failures = []


def expect(what, good, seen=""):
    print(f"ok: {what}" if good else f"FAILED: {what}\n{seen}", flush=True)
    if not good:
        failures.append(what)


def expect_of(machine, what, command):
    said = machine.ask(f"{command} && echo GOOD")
    expect(what, said.endswith("GOOD"), said)


def fresh_card():
    copy = WORK / "in-the-pi.img"
    subprocess.run(["cp", "--sparse=always", CARD, copy], check=True)
    return copy


def await_table(machine):
    """Return the scene of the table's first frame: "setup", "lobby" or "game", as systemd heard."""
    machine.ask("until [ -L /run/systemd/units/invocation:toctoc.service ]; do sleep 2; done")
    said = machine.ask("systemctl start toctoc; systemctl show -p StatusText -p NRestarts toctoc")
    if "NRestarts=0" not in said or "failed" in said:
        sys.exit(f"FAILED: the table did not start\n{machine.ask('journalctl -u toctoc')}")
    return re.search(r"StatusText=(.*)", said)[1]


def shows_a_picture(machine, name):
    """Watch the screen. A blank one, or one of console text, has a handful of colours.

    The table may be up before the kernel has found the screen, and an emulated frame takes seconds.
    """
    deadline = time.monotonic() + PICTURE_PATIENCE_S
    while time.monotonic() < deadline:
        machine.photograph(WORK / name)
        with Image.open(WORK / name) as picture:
            if picture.getcolors(100) is None:
                return True
        time.sleep(5)
    return False


def system_digest(image):
    """Hash all that comes before the partition for saves."""
    start = subprocess.check_output(["partx", "-g", "-n3", "-oSTART", image])
    script = f'head -c {int(start) * 512} "$0" | cksum'
    return subprocess.check_output(["sh", "-c", script, image])


def build():
    """Make the stand-in if it is missing, and a card from it."""
    subprocess.run(["bash", HERE / "stand_in.sh", WORK], check=True)
    base = WORK / "stand-in.img"
    changed = base.stat().st_mtime_ns
    subprocess.run(["make", "-C", REPO, "image", f"BASE={base}", f"IMAGE={CARD}"], check=True)
    # All that follows runs on what a parent would download.
    subprocess.run(["sha256sum", "--check", f"{CARD}.xz.sha256"], cwd=WORK, check=True)
    subprocess.run(["xz", "--decompress", "--keep", "--force", f"{CARD}.xz"], check=True)
    (listed,) = json.loads(CARD.with_suffix(".rpi-imager-manifest").read_text())["os_list"]
    with CARD.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    packed = f"{listed['image_download_size'] / 1e6:.0f} MB"
    expect(f"{packed} unpack to what the manifest says", digest == listed["extract_sha256"])
    expect("the card has its licences", b"pygame-ce" in read_boot(CARD, "LICENCES.txt"))
    expect("the base is untouched", base.stat().st_mtime_ns == changed)
    expect("the card has settings", b"language" in read_boot(CARD, "toctoc.toml"))
    expect("and a folder for guests", b"Granny" in read_boot(CARD, "guests/README.txt"))


def television():
    """Start a new card at a 4K television that prefers 30 Hz."""
    with Machine(fresh_card(), size=(3840, 2160), edid="4k30.bin") as machine:
        scene = await_table(machine)
        expect(f"it starts into set-up or the lobby ({scene})", scene in ("setup", "lobby"))
        check_screen(machine)
        check_system(machine)
        check_service(machine)
        print(machine.ask("journalctl -u toctoc -o cat | uniq -c"))


def check_screen(machine):
    expect("the screen has a picture", shows_a_picture(machine, "television.png"))
    expect_of(machine, "through KMSDRM", f"ls -l /proc/{PID}/fd | grep -q /dev/dri/card")
    expect_of(machine, "with GLES", f"grep -q libGLESv2 /proc/{PID}/maps")
    expect_of(machine, "the television prefers 4K", "head -qn1 /sys/class/drm/*/modes | grep 3840")
    state = machine.ask("grep -h mode: /sys/kernel/debug/dri/0/state")
    hertz, height = re.search(r'": (\d+) \d+ (?:\d+ ){4}(\d+)', state).groups()
    expect(f"and gets 1080p at 60 Hz ({height}p, {hertz} Hz)", (height, hertz) == ("1080", "60"))
    logged = "screen: 1920x1080 full screen at 60 Hz (KMSDRM, opengles2)"
    expect_of(machine, "as the log says", f"journalctl -u toctoc | grep -F '{logged}'")


def check_system(machine):
    for what, command in {
        "no unit has failed": "systemctl is-system-running --wait || ! systemctl --failed",
        "there is no network": '[ "$(ls /sys/class/net)" = lo ]',
        "and so no Avahi or Bluetooth": "! systemctl is-active avahi-daemon bluetooth",
        "no wizard has run": "[ ! -e /run/wizard-ran ]",
        "nothing asks for a login": "! pgrep -a getty",
        "nobody has a password": "! grep -vE '^[^:]*:[!*]' /etc/shadow",
        "SSH is off, and has no keys": "! pgrep -a sshd && ! ls /etc/ssh/ssh_host_*",
        "the root is read-only": "findmnt -no OPTIONS / | grep ^ro",
        "so is the boot partition": "findmnt -no OPTIONS /boot/firmware | grep ^ro",
        "saves have their own partition": f"findmnt -no LABEL {STATE} | grep toctoc-saves",
        "which was checked at the start": "journalctl -t systemd-fsck | grep toctoc-saves",
        "and has 400 MB free": f"[ $(df -m --output=avail {STATE} | tail -n1) -gt 400 ]",
        "the root has room for an upgrade": "[ $(df -m --output=avail / | tail -n1) -gt 900 ]",
        "doctor is content with the saves": "toctoc doctor | grep -E '^ok +saves'",
    }.items():
        expect_of(machine, what, command)


def check_service(machine):
    pid = machine.ask(f"echo {PID}")
    for what, command in {
        "it may write its saves": f"{AS_THE_TABLE} touch {STATE}/trial",
        "and read its guests": f"{AS_THE_TABLE} cat /boot/firmware/guests/README.txt",
        "and the screen's state": f"{AS_THE_TABLE} sh -c 'cat /sys/class/drm/*/status'",
        "and look for the voltage alarm": f"{AS_THE_TABLE} ls /sys/class/hwmon",
        "it may raise a priority": f"grep -E 'realtime priority +40' /proc/{pid}/limits",
        "the login prompt cannot be started": "! systemctl start getty@tty1",
        "and the table has played on through all this": f"[ {PID} = {pid} ]",
    }.items():
        expect_of(machine, what, command)


def check_sound(machine):
    for what, command in {
        "it holds the speaker": f"ls -l /proc/{PID}/fd | grep -q /dev/snd/pcm",
        "and may work its mixer": f"{AS_THE_TABLE} amixer -c0 sset {QEMU_VOLUME} 0dB",
        "the audio thread goes first": f"ps -Lo pri,comm {PID} | grep -E '(39|[4-9].) SDLAudio'",
    }.items():
        expect_of(machine, what, command)
    underruns = machine.ask("journalctl -u toctoc | grep -c 'underrun occurred'")
    print(f"{underruns} underruns in {machine.ask(f'ps -o etimes= {PID}')} s, under emulation")


def add_guest(card):
    photo = io.BytesIO()
    Image.radial_gradient("L").convert("RGB").save(photo, "JPEG")
    write_boot(card, "guests/Mémé.jpg", photo.getvalue())


def check_guest(machine):
    expect_of(machine, "a guest's name keeps its accents", "ls /boot/firmware/guests | grep Mémé")
    converted = f"ls {STATE}/guest-cache/*.jpg"
    machine.ask(f"for _ in $(seq 60); do {converted} && break; sleep 5; done")
    expect_of(machine, "and the service has her photo converted", converted)


def check_copy(machine, card):
    """Choose *Copy the saves*, which is third from the menu's end."""
    for key in (*"menu", "up", "up", "up", "ret"):
        machine.press(key)
        time.sleep(4)
    machine.ask("for _ in $(seq 60); do ls /boot/firmware/*.json && break; sleep 2; done; sleep 5")
    expect("the menu puts the saves on the card", b"crc32" in read_boot(card, "toctoc-saves.json"))
    expect_of(machine, "which is then read-only", "findmnt -no OPTIONS /boot/firmware | grep ^ro")


def parent():
    """Add a photo, and what Raspberry Pi Imager writes when it is asked for a host name and SSH."""
    card = fresh_card()
    add_guest(card)
    script = b"#!/bin/sh\necho kitchen >/etc/hostname\nsystemctl enable ssh\nexit 0\n"
    asked = b" systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    asked += b" systemd.unit=kernel-command-line.target"
    cmdline = read_boot(card, "cmdline.txt").strip()
    write_boot(card, "firstrun.sh", script)
    write_boot(card, "cmdline.txt", cmdline + asked)
    with Machine(card) as machine:
        machine.await_restart()
    expect("Imager's script is gone after one start", read_boot(card, "firstrun.sh") == b"")
    expect("and so is its request", read_boot(card, "cmdline.txt").strip() == cmdline)
    with Machine(card) as machine:
        await_table(machine)
        expect_of(machine, "the table starts, with the host name", "hostname | grep kitchen")
        expect_of(machine, "and SSH", "systemctl start multi-user.target; pgrep sshd")
        expect_of(machine, "and Avahi, to be found by that name", "pgrep avahi-daemon")
        expect_of(machine, "on a root that is read-only again", "findmnt -no OPTIONS / | grep ^ro")
        check_guest(machine)
        check_sound(machine)
        check_copy(machine, card)


def last_save(machine):
    """A save under way has only the copy before it."""
    return machine.ask(f"cat {STATE}/game.json || cat {STATE}/game.json.previous")


def saved_game(machine):
    """Return the checksum of the game on the card."""
    return re.search(r'"crc32": ?(\d+)', last_save(machine))[1]


def play_until_saved(machine, seen):
    """Knock until one more action has reached the card."""
    for attempt in range(1, 200):
        # A wolf at the door waits for a slap, and so does the lobby.
        machine.press("spc" if attempt % 8 else "1")
        time.sleep(2)
        if (now := saved_game(machine)) != seen[-1]:
            machine.ask(f"sync {STATE}")
            seen.append(now)
            return
    machine.photograph(WORK / "stuck.png")
    sys.exit(f"FAILED: knocks do not move the game on. See {WORK}/stuck.png.")


def put_game_on(card, memory):
    """Save a game, and keep the memory of a machine that has started but not opened its saves."""
    with Machine(card, speaker=False) as machine:
        machine.ask("systemctl stop toctoc; udevadm settle; systemctl is-system-running --wait")
        machine.ask(f"cat >{STATE}/game.json <<'END'\n{SAVED_GAME.read_text().strip()}\nEND")
        machine.ask(f"chown toctoc: {STATE}/game.json")
        game = saved_game(machine)
        machine.ask("systemctl stop var-lib-toctoc.mount 'systemd-fsck@*03.service'")
        closed = f"! findmnt {STATE} && blockdev --flushbufs /dev/vda3 /dev/vda"
        expect_of(machine, "the saves are closed, and none of them is in memory", closed)
        machine.keep_memory(memory)
    return game


def cuts(count):
    """Play at the keyboard on a slow card, and keep pulling the plug soon after a knock.

    Emulation takes minutes to start, and the system's partitions never change. So all starts but
    the first and last go on from the same memory, with the check of the partition for saves.
    """
    card, chance, memory = fresh_card(), random.Random(1), WORK / "memory"
    system = system_digest(card)
    seen, in_mid_game = [put_game_on(card, memory)], 0
    for cut in range(count + 1):
        start = memory if cut < count else None
        with Machine(card, writes_a_second=20, speaker=False, memory=start) as machine:
            if start:
                machine.ask("systemctl start var-lib-toctoc.mount; systemctl start toctoc")
            scene, found = await_table(machine), saved_game(machine)
            damaged = machine.ask(f"ls {STATE} | grep damaged")
            kept = "the last save" if found == seen[-1] else "the save that was under way"
            due = "lobby" if '"state":null' in last_save(machine) else "game"  # one may be won
            in_mid_game += cut > 0 and due == "game"
            good = scene == due and not damaged and found not in set(seen) - {seen[-1]}
            if cut or not good:
                expect(f"after cut {cut} the {due} is back, from {kept}", good, (scene, damaged))
            if cut == count or not good:
                expect("and it is on the screen", shows_a_picture(machine, "resumed.png"))
                break
            seen.append(found)
            play_until_saved(machine, seen)
            time.sleep(3)
            machine.press("spc")
            time.sleep(chance.uniform(0, 1.5))
    expect(f"most cuts came in mid-game ({in_mid_game})", in_mid_game > count / 2)
    expect("not a byte has changed but on the partition for saves", system_digest(card) == system)


def main():
    parts = {
        "build": build,
        "television": television,
        "parent": parent,
        "cuts": lambda: cuts(arguments.cuts),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of: {', '.join(parts)}")
    parser.add_argument("--cuts", type=int, default=20, help="how often to pull the plug")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    if os.geteuid() != 0:
        parser.error("the trial needs root: use sudo")
    WORK.mkdir(parents=True, exist_ok=True)
    for name in arguments.parts or parts:
        began = time.monotonic()
        parts[name]()
        print(f"== {name} took {time.monotonic() - began:.0f} s", flush=True)
    if failures:
        sys.exit(f"{len(failures)} failed.")
    print("The trial passed.")


if __name__ == "__main__":
    main()
