"""What the guest measures and the host reports."""

from dataclasses import dataclass
from statistics import fmean

GAPS_US = (200, 1_000, 5_000)
OURS, ARRIVAL, DEBOUNCED, POLLING = JUDGES = (
    "Toc Toc",
    "`when_pressed`",
    "`when_pressed` with `bounce_time`",
    "polling at 60 Hz",
)


@dataclass(frozen=True)
class Race:
    gap_us: int
    bouncing: bool
    first: int  # 0 for the lower seat of the two, 1 for the higher
    worn: int  # whose switch bounces longer, if they bounce


@dataclass(frozen=True)
class Verdict:
    first: int
    margin_us: int


@dataclass(frozen=True)
class Result:
    judge: str
    race: Race
    true_margin_us: int
    verdict: Verdict | None  # None if the judge missed a slap

    @property
    def wrong(self) -> bool:
        return self.verdict is None or self.verdict.first != self.race.first

    @property
    def error_us(self) -> int | None:
        """A wrong winner's margin counts as negative."""
        if self.verdict is None:
            return None
        return abs(self.verdict.margin_us * (-1 if self.wrong else 1) - self.true_margin_us)


@dataclass(frozen=True)
class Run:
    results: list[Result]
    repeated: int  # rounds whose edges were not made on time, and which do not count
    kernel: str
    frames_per_s: float
    polls_per_s: float
    idle_share: float


def together(runs: list[Run]) -> Run:
    return Run(
        [result for run in runs for result in run.results],
        sum(run.repeated for run in runs),
        runs[0].kernel,
        fmean(run.frames_per_s for run in runs),
        fmean(run.polls_per_s for run in runs),
        fmean(run.idle_share for run in runs),
    )
