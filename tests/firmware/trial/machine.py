"""A card's image runs in QEMU with no network, a screen, a speaker, a keyboard and a plug to pull.

QEMU does what a Pi's firmware would: it starts the card's kernel with the card's cmdline.txt. The
trial's root shell and longer waits are added to that line, so the image is run as it was made.
"""

import base64
import os
import re
import socket
import subprocess
import time

BOOT_OFFSET = "@@8M"
PATIENCE_S = 900  # emulation on a busy machine
LONGER_WAITS = b"[Service]\nTimeoutStartSec=900\nTimeoutStopSec=120\nWatchdogSec=600\n"
FOR_THE_TRIAL = (
    # Under emulation, Debian's kernel now and then spins for good on a module's signature.
    "initcall_blacklist=ecdsa_init "
    "systemd.debug_shell=ttyAMA0 systemd.default_device_timeout_sec=600 "
    "systemd.default_timeout_start_sec=900 systemd.mask=serial-getty@ttyAMA0.service "
    "systemd.set_credential_binary=systemd.unit-dropin.toctoc.service:"
    + base64.b64encode(LONGER_WAITS).decode()
)


def read_boot(image, name):
    command = ["mtype", "-i", f"{image}{BOOT_OFFSET}", f"::{name}"]
    return subprocess.run(command, capture_output=True, check=False).stdout


def write_boot(image, name, content):
    command = ["mcopy", "-o", "-i", f"{image}{BOOT_OFFSET}", "-", f"::{name}"]
    subprocess.run(command, input=content, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE_S} s for {what}")
        time.sleep(0.5)


class Machine:
    def __init__(
        self, image, size=(640, 480), edid=None, writes_a_second=0, speaker=True, memory=None
    ):
        """Given a file from `keep_memory`, it goes on from there instead of starting."""
        self.folder = image.parent
        for name in ("kernel8.img", "initramfs8"):
            (self.folder / name).write_bytes(read_boot(image, name))
        cmdline = f"{read_boot(image, 'cmdline.txt').decode().strip()} {FOR_THE_TRIAL}"
        if edid:
            cmdline += f" drm.edid_firmware=edid/{edid}"
        self._serial, theirs = socket.socketpair()
        self._serial.settimeout(PATIENCE_S)
        self._log = (self.folder / "console.log").open("ab", buffering=0)
        self._ready = memory is not None
        options = {
            "-machine": ["virt"],
            "-cpu": ["cortex-a53"],
            "-smp": ["2"],  # a guest's photo is converted only on a core that play leaves idle
            "-m": ["512"],  # as a Zero 2 has
            "-nic": ["none"],
            "-display": ["none"],
            "-monitor": ["stdio"],
            "-chardev": [f"socket,id=shell,fd={theirs.fileno()}"],
            "-serial": ["chardev:shell"],
            "-audiodev": ["none,id=speaker"],
            "-drive": [
                f"file={image},format=raw,if=virtio,throttling.iops-write={writes_a_second}"
            ],
            "-device": [
                f"virtio-gpu-pci,xres={size[0]},yres={size[1]}",
                "virtio-keyboard-pci",
                *(["qemu-xhci", "usb-audio,audiodev=speaker"] if speaker else []),
            ],
            "-kernel": [self.folder / "kernel8.img"],
            "-initrd": [self.folder / "initramfs8"],
            "-append": [cmdline],
            "-incoming": [f"exec:cat {memory}"] if memory else [],
        }
        words = [word for key, values in options.items() for v in values for word in (key, v)]
        with theirs:
            self.qemu = subprocess.Popen(
                ["qemu-system-aarch64", "-no-reboot", *words],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                bufsize=0,
            )
        if memory:  # what the serial port has taken in before the memory is back is lost
            self._serial.sendall(b" " * 32)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Pull the plug: whatever the guest has not yet written to its card is gone."""
        self.qemu.kill()
        self.qemu.wait()
        self._serial.close()
        self._log.close()

    def _hear(self, pattern):
        heard = b""
        while not (found := re.search(pattern, heard, re.S)):
            more = self._serial.recv(65536)
            if not more:
                raise ConnectionError(f"QEMU has ended. See {self._log.name}.")
            self._log.write(more)
            heard += more
        return found

    def ask(self, command):
        """Return what a shell command prints, as root in the guest."""
        if not self._ready:
            self._hear(rb"# $")
            self._serial.sendall(b"stty -echo -onlcr; export TERM=dumb PAGER=cat; exec sh\n")
            self._hear(rb"\n.*# $")
            self._ready = True
        self._serial.sendall(f"echo '<'said; {{ {command}\n}} 2>&1; echo said'>'\n".encode())
        return self._hear(rb"<said\n(.*)said>")[1].decode(errors="replace").strip()

    def press(self, key):
        self.qemu.stdin.write(f"sendkey {key} 60\n".encode())

    def photograph(self, path):
        path.unlink(missing_ok=True)
        self.qemu.stdin.write(f"screendump {path} -f png\n".encode())
        wait_for(lambda: path.exists() and b"IEND" in path.read_bytes()[-12:], "the photograph")

    def keep_memory(self, path):
        """Write all but the card to a file. QEMU cannot do so for a machine with a USB speaker."""
        path.unlink(missing_ok=True)
        self.qemu.stdin.write(b"migrate_set_parameter max-bandwidth 10G\n")
        self.qemu.stdin.write(f'migrate "exec:cat >{path}.new && mv {path}.new {path}"\n'.encode())
        wait_for(path.exists, "the machine's memory")

    def await_restart(self):
        """QEMU ends where a Pi would start again."""
        while heard := self._serial.recv(65536):
            self._log.write(heard)
