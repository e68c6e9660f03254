"""Boots the guest that build.sh made, runs one command in it, and relays its output and status.

The guest sees the checkout, its Python and /usr, read-only and at their own paths. /tmp is its
own, and what it leaves in /job/out can be kept. Its clock counts instructions, so a busy host
does not blur the time between two edges.
"""

import argparse
import compileall
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from toctoc_pi import pinmap

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "kernel"
TRACES = ROOT.parent / "shared" / "traces"

ENVIRONMENT = {
    "TOCTOC_GUEST": "1",  # read by the tests alone
    "PATH": f"{Path(sys.executable).parent}:/usr/bin:/usr/sbin:/tools",
    "HOME": "/tmp/home",
    "LANG": "C.UTF-8",
    "PYTHONPATH": str(ROOT),
    "PYTHONUNBUFFERED": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
}

# `ran` makes a run that skipped everything a failure; the outer conftest is slow to import.
PYTEST = ["python", "-m", "pytest", "-p", "no:cacheprovider", "-p", "tests.kernel.ran"]
PYTEST += ["--confcutdir=tests/kernel"]

# An idle guest's clock jumps to its next timer, also while it waits for a file from the host.
# Without a timer close by, a few imports would take half a minute of its time.
TICKER = [sys.executable, "-IS", "-c", "import time\nwhile True: time.sleep(0.0005)"]


def shared_directories():
    """Outermost only, and under the names that a venv's links use as well as the real ones."""
    wanted = [Path("/usr"), ROOT, Path(sys.prefix), Path(sys.base_prefix), TRACES]
    paths = {name for path in wanted if path.is_dir() for name in (path, path.resolve())}
    return sorted(path for path in paths if not paths.intersection(path.parents))


def job_script(command, shares):
    lines = [f"share share{n} {shlex.quote(str(path))}" for n, path in enumerate(shares)]
    for bcm in {*pinmap.BUTTONS, *pinmap.PADS}:  # at rest
        lines.append(f"echo pull-up >/sys/bus/gpio/devices/gpiochip0/sim_gpio{bcm}/pull")
    run = shlex.join(["env", *(f"{key}={value}" for key, value in ENVIRONMENT.items()), *command])
    lines += [f"{shlex.join(TICKER)} &", "export TOCTOC_TICKER_PID=$!", "mkdir -p /tmp/home"]
    lines += [f"cd {shlex.quote(str(ROOT))}", "status=0"]
    lines += [f"{run} </dev/null >>/job/stdout 2>>/job/stderr || status=$?"]
    return "\n".join([*lines, "echo $status >/job/status", ""])


def qemu_command(job, shares, options):
    def export(tag, path, more=""):
        path = str(path).replace(",", ",,")
        spec = f"local,mount_tag={tag},path={path},security_model=none,multidevs=remap{more}"
        return ["-virtfs", spec]

    sleep = "on" if options.real_idle else "off"
    command = shlex.split(
        "qemu-system-x86_64 -accel tcg -cpu max -smp 1 -m 1024 -nodefaults -nic none "
        f"-display none -no-reboot -icount shift={options.shift},sleep={sleep}"
    )
    command += ["-kernel", BUILD / "vmlinuz", "-initrd", BUILD / "initramfs.cpio"]
    # Pi OS's kernel is fully preemptible too.
    command += ["-append", "console=ttyS0 quiet panic=-1 preempt=full mitigations=off"]
    command += ["-serial", f"file:{job / 'console'}", *export("job", job)]
    for n, path in enumerate(shares):
        command += export(f"share{n}", path, ",readonly=on")
    return command


def relay_until_exit(guest, job, timeout_s):
    deadline = time.monotonic() + timeout_s
    with (job / "stdout").open("rb") as out, (job / "stderr").open("rb") as err:
        while guest.returncode is None:
            if time.monotonic() > deadline:
                print(f"The guest was stopped after {timeout_s} s (--timeout).", file=sys.stderr)
                return
            with suppress(subprocess.TimeoutExpired):
                guest.wait(0.2)
            for source, sink in ((out, sys.stdout), (err, sys.stderr)):
                sink.buffer.write(source.read())
                sink.flush()


def run(command, options, job):
    shares = shared_directories()
    (job / "out").mkdir()
    (job / "job.sh").write_text(job_script(command, shares))
    for name in ("stdout", "stderr", "console", "status"):
        (job / name).touch()
    with subprocess.Popen(qemu_command(job, shares, options), stdin=subprocess.DEVNULL) as guest:
        try:
            relay_until_exit(guest, job, options.timeout)
        finally:
            guest.kill()
    if options.out:
        shutil.copytree(job / "out", options.out, dirs_exist_ok=True)
    if status := (job / "status").read_text().strip():
        return int(status)
    console = (job / "console").read_text(errors="replace")
    print(f"The guest did not finish. Its console:\n{console}", file=sys.stderr)
    return 1


def main():
    parser = argparse.ArgumentParser(prog=".ci/kernel", description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="copy the guest's /job/out here afterwards")
    add("--timeout", type=int, default=3600, metavar="S", help="in the host's seconds")
    # Any slower, and merely making a flood's edges would leave the daemon no CPU.
    add("--shift", type=int, default=0, metavar="N", help="an instruction takes 2**N ns")
    add("--real-idle", action="store_true", help="wait through idle time instead of skipping it")
    add("command", nargs=argparse.REMAINDER, help="default: pytest tests/kernel")
    options = parser.parse_args()
    command = options.command or ["pytest", "-v", "tests/kernel"]
    if command[0] == "pytest":
        command = PYTEST + command[1:]
    compileall.compile_dir(ROOT / "toctoc_pi", quiet=2)  # slow in the guest, and not kept
    with tempfile.TemporaryDirectory(prefix="toctoc-guest-") as job:
        return run(command, options, Path(job))


if __name__ == "__main__":
    sys.exit(main())
