"""Judges close races on a real kernel in QEMU, beside three baselines. Needs what .ci/kernel does.

Exits 1 if the target is missed.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

from .report import holds, report
from .results import Run, together

ROOT = Path(__file__).resolve().parents[2]
RACES, QUICK_RACES = 1_008, 48  # as many of each of the 24 kinds
GUESTS = 2  # each has one CPU, so they share the races out


def _boot(races: int, seed: int, out: Path) -> subprocess.Popen[bytes]:
    guest = ["-m", "benchmarks.races.guest", str(races), str(seed), f"/job/out/{seed}.json"]
    flags = ["--out", str(out), "--timeout", "7200", "--shift", "1"]
    command = [str(ROOT / ".ci/kernel"), *flags, "python", *guest]
    return subprocess.Popen(command, stdout=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.races", description=__doc__)
    parser.add_argument("--quick", action="store_true", help=f"{QUICK_RACES} races, not {RACES}")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave every verdict here")
    arguments = parser.parse_args()
    shares = [QUICK_RACES] if arguments.quick else [RACES // GUESTS] * GUESTS
    with tempfile.TemporaryDirectory(prefix="toctoc-races-") as scratch:
        out = (arguments.keep or Path(scratch)).resolve()
        guests = [_boot(races, seed, out) for seed, races in enumerate(shares)]
        statuses = [guest.wait() for guest in guests]
        if any(statuses):
            print("The races could not be run; the cause is above.", file=sys.stderr)
            return 1
        files = [out / f"{seed}.json" for seed in range(len(shares))]
        run = together([msgspec.json.decode(file.read_bytes(), type=Run) for file in files])
    print(report(run))
    return 0 if holds(run) else 1


if __name__ == "__main__":
    sys.exit(main())
