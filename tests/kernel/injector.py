"""Moves the simulated chip's lines on time, from a process of its own. `rig.py` starts it.

One JSON job a line comes in, and one JSON answer a line goes out.
"""

import gc
import json
import os
import sys
from time import monotonic_ns, sleep

PULLS = (b"pull-down", b"pull-up")
LEAD_NS = 1_000_000  # lets the caller get back to its own work before the first edge
SPIN_NS = 60_000  # waking takes less than this, and the rest is waited out awake


def play(lines, edges):
    """Edges are (µs from the start, BCM, high). Answers with when each was made, in µs."""
    start_ns = monotonic_ns() + LEAD_NS
    made_us = []
    for after_us, bcm, high in edges:
        line, pull, due_ns = lines[bcm], PULLS[high], start_ns + after_us * 1000
        if (nap_ns := due_ns - SPIN_NS - monotonic_ns()) > 0:
            sleep(nap_ns / 1e9)
        while (now_ns := monotonic_ns()) < due_ns:
            pass
        os.write(line, pull)
        made_us.append(now_ns // 1000)
    return made_us


def flood(lines, bcm, rest_high, per_s, for_us):
    """Never spins, so as to leave the one CPU to others. Answers with edges made and µs taken."""
    line, start_ns = lines[bcm], monotonic_ns()
    count = per_s * for_us // 2_000_000 * 2  # even, so that the line ends at rest
    for n in range(count):
        if (nap_ns := start_ns + n * 1_000_000_000 // per_s - monotonic_ns()) > 0:
            sleep(nap_ns / 1e9)
        os.write(line, PULLS[rest_high == n % 2])
    return count, (monotonic_ns() - start_ns) // 1000


def main(chip, priority):
    lines = [os.open(f"{chip}/sim_gpio{bcm}/pull", os.O_WRONLY) for bcm in range(28)]
    gc.disable()
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(int(priority)))
    print("null", flush=True)
    for job in sys.stdin:
        verb, *arguments = json.loads(job)
        print(json.dumps({"play": play, "flood": flood}[verb](lines, *arguments)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
