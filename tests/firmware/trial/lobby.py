"""Run the installed unit's command as its user, on mock pins, and hear what systemd would hear."""

import os
import shlex
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

UNIT = Path("/etc/systemd/system/toctoc.service")
PATIENCE_S = 600  # emulation on a busy machine


def words(key):
    lines = [line.partition("=") for line in UNIT.read_text().splitlines()]
    return [word for name, _, value in lines if name == key for word in shlex.split(value)]


def start(address):
    environment = dict(word.split("=", 1) for word in words("Environment"))
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment |= {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "2000000"}
    return subprocess.Popen(
        [*words("ExecStart"), "--pins", "mock"],
        env=environment,
        cwd="/",
        user=words("User")[0],
        group=words("Group")[0],
        extra_groups=words("SupplementaryGroups"),
    )


def listen(link, daemon):
    awaited = {"READY=1", "STATUS=lobby", "WATCHDOG=1"}
    link.settimeout(1)
    for _ in range(PATIENCE_S):
        try:
            awaited -= set(link.recv(4096).decode().splitlines())
        except TimeoutError:
            if daemon.poll() is not None:
                break
        if not awaited:
            return
    sys.exit(f"never heard: {sorted(awaited)}")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link,
    ):
        address = Path(folder, "notify")
        link.bind(os.fspath(address))
        address.parent.chmod(0o755)
        address.chmod(0o666)
        daemon = start(os.fspath(address))
        try:
            listen(link, daemon)
            daemon.terminate()
            sys.exit(daemon.wait(timeout=60))
        finally:
            daemon.kill()


if __name__ == "__main__":
    main()
