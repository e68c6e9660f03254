"""Runs the benchmarks that are named, or all but the races, and prints Markdown.

Exits 1 if a target is missed or a measurement fails. Each part's file gives its method.
"""

import argparse
import importlib
import os
import platform
import subprocess
import sys
import time

from .processes import ROOT, Failed

PARTS = (
    "latency",
    "drawing",
    "slow",
    "startup",
    "memory",
    "asleep",
    "simulation",
    "narrator",
    "files",
    "guests",
    "races",
)
_USUAL = PARTS[:-1]  # the races need what `make kernel-test` needs
_QUICK_SHARE = 0.1


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--quick", action="store_true", help="a tenth of the samples")
    arguments = parser.parse_args()
    for name in set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {name!r}. Choose from {', '.join(PARTS)}.")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux.")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    share = _QUICK_SHARE if arguments.quick else 1
    missed = [name for name in arguments.parts or _USUAL if not _holds(name, share)]
    print(f"\nMissed or failed: {', '.join(missed)}." if missed else "\nNo target was missed.")
    return int(bool(missed))


def _holds(name: str, share: float) -> bool:
    print(flush=True)
    if name == "races":
        command = [sys.executable, "-m", "benchmarks.races", *(["--quick"] if share < 1 else [])]
        return subprocess.run(command, cwd=ROOT).returncode == 0
    began_s = time.monotonic()
    try:
        reports = list(importlib.import_module(f"benchmarks.{name}").measure(share))
    except Failed as error:
        print(f"{name} could not be measured. {error}")
        return False
    took = f"That took {time.monotonic() - began_s:.0f} s. Load average: {os.getloadavg()[0]:.1f}."
    print(*reports, took, sep="\n\n", flush=True)
    return all(target.held for report in reports for target in report.targets)


if __name__ == "__main__":
    sys.exit(main())
