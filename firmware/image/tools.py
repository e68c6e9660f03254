"""The builder runs the system's own tools, and has one error for whatever stops it."""

import os
import shutil
import subprocess
from pathlib import Path

PACKAGE_OF = {
    "debugfs": "e2fsprogs",
    "mcopy": "mtools",
    "sfdisk": "fdisk",
    "unshare": "util-linux",
    "xz": "xz-utils",
}


class ImageError(Exception):
    """The message names the cause and the fix."""


def check_tools() -> None:
    missing = [package for tool, package in PACKAGE_OF.items() if not shutil.which(tool)]
    if missing:
        raise ImageError(f"Tools are missing. Type: sudo apt-get install {' '.join(missing)}")


def run(*command: str | Path, stdin: str = "", exit_codes: tuple[int, ...] = (0,)) -> str:
    """Return a tool's output. It has failed if it ends with none of `exit_codes`."""
    done = subprocess.run(
        command,
        input=stdin,
        env=os.environ | {"LC_ALL": "C", "MTOOLS_SKIP_CHECK": "1"},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode not in exit_codes:
        raise ImageError(f"{command[0]} failed: {(done.stderr or done.stdout).strip()}")
    return done.stdout
