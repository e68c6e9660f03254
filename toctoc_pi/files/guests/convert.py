"""Has a file converted by a process of its own, which sees it only as its standard input."""

import os
import subprocess
import sys
from subprocess import DEVNULL, PIPE
from typing import IO, cast

from .limits import NO_AV, REFUSED, WORKER_S, Kind, Unfinished, Unusable

# Python could not start; or SIGHUP, SIGINT, SIGTERM or Windows's Ctrl-C stopped the whole table.
_NOT_THE_FILE = (1, -1, -2, -15, 0xC000013A)


def convert(file: IO[bytes]) -> tuple[Kind, bytes]:
    """Return a photo as JPEG, or the sound of a memo or a film as WAV. Raises Unusable."""
    if not os.fstat(file.fileno()).st_size:
        raise Unusable("guests_empty")
    os.lseek(file.fileno(), 0, os.SEEK_SET)
    command = [sys.executable, "-m", f"{__package__}.worker"]
    try:
        done = subprocess.run(command, stdin=file, stdout=PIPE, stderr=DEVNULL, timeout=WORKER_S)
    except subprocess.TimeoutExpired:  # The worker comes last, so a busy computer can be the cause.
        raise Unfinished("guests_slow") from None
    if done.returncode == REFUSED:
        raise Unusable.decode(done.stdout)
    if done.returncode == NO_AV:
        raise Unfinished("guests_no_av")
    if done.returncode:
        raise (Unfinished if done.returncode in _NOT_THE_FILE else Unusable)("guests_unfinished")
    kind, _, converted = done.stdout.partition(b"\n")
    return cast(Kind, kind.decode()), converted
