"""A run as a Markdown table."""

import statistics
from itertools import product

from .results import GAPS_US, JUDGES, OURS, Result, Run

MARGIN_TARGET_US = 50


def holds(run: Run) -> bool:
    ours = [result for result in run.results if result.judge == OURS]
    return bool(ours) and all(
        not result.wrong and (result.error_us or 0) <= MARGIN_TARGET_US for result in ours
    )


def report(run: Run) -> str:
    columns = [[result for result in run.results if result.judge == judge] for judge in JUDGES]
    rows = [["", *JUDGES], ["---"] * (len(JUDGES) + 1)]
    for bouncing, gap_us in product((False, True), GAPS_US):
        name = f"wrong winners: {gap_us / 1000:g} ms apart, {'bouncing' if bouncing else 'clean'}"
        kind = (bouncing, gap_us)
        cells = [[r for r in rs if (r.race.bouncing, r.race.gap_us) == kind] for rs in columns]
        rows.append([name, *map(_wrong, cells)])
    rows.append(["**wrong winners in all**", *(f"**{_wrong(results)}**" for results in columns)])
    rows.append(["of those, slaps missed", *(str(sum(not r.verdict for r in c)) for c in columns)])
    rows.append(["error in the margin, median / worst (ms)", *map(_errors, columns)])
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return (
        f"Races in QEMU, on Linux {run.kernel}: {run.frames_per_s:.0f} frames and "
        f"{run.polls_per_s:.0f} polls a second, the CPU {run.idle_share:.0%} idle. "
        f"Rounds made again because the injector was late: {run.repeated}.\n\n{table}\n\n"
        f"Target: no wrong winner, and every margin right to {MARGIN_TARGET_US / 1000:g} ms. "
        f"{'Met' if holds(run) else 'Missed'}."
    )


def _wrong(results: list[Result]) -> str:
    return f"{sum(result.wrong for result in results):,} of {len(results):,}"


def _errors(results: list[Result]) -> str:
    errors_ms = [result.error_us / 1000 for result in results if result.error_us is not None]
    return f"{statistics.median(errors_ms):.3f} / {max(errors_ms):.3f}" if errors_ms else "none"
