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
from .results import Run

ROOT = Path(__file__).resolve().parents[2]
RACES, QUICK_RACES = 1_008, 48  # as many of each of the 24 kinds


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.races", description=__doc__)
    parser.add_argument("--quick", action="store_true", help=f"{QUICK_RACES} races, not {RACES}")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave races.json here")
    arguments = parser.parse_args()
    races = QUICK_RACES if arguments.quick else RACES
    with tempfile.TemporaryDirectory(prefix="toctoc-races-") as scratch:
        out = (arguments.keep or Path(scratch)).resolve()
        guest = ["python", "-m", "benchmarks.races.guest", str(races), "/job/out/races.json"]
        command = [str(ROOT / ".ci/kernel"), "--out", str(out), "--timeout", "7200", *guest]
        if subprocess.run(command, stdout=sys.stderr).returncode:
            print("The races could not be run; the cause is above.", file=sys.stderr)
            return 1
        run = msgspec.json.decode((out / "races.json").read_bytes(), type=Run)
    print(report(run))
    return 0 if holds(run) else 1


if __name__ == "__main__":
    sys.exit(main())
