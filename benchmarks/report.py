"""Figures as Markdown tables, and targets as held or missed."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median


@dataclass(frozen=True)
class Target:
    what: str
    figure: float
    limit: float
    unit: str

    @property
    def held(self) -> bool:
        return self.figure <= self.limit

    @property
    def row(self) -> Sequence[str]:
        figures = (f"{figure:.2f} {self.unit}" for figure in (self.figure, self.limit))
        return self.what, *figures, "held" if self.held else "**missed**"


@dataclass(frozen=True)
class Report:
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    targets: Sequence[Target] = field(default_factory=list)

    def __str__(self) -> str:
        blocks = [f"## {self.title}", table(self.head, self.rows)]
        if self.targets:
            blocks.append(targets_table(self.targets))
        return "\n\n".join(blocks)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (head, ["---"] * len(head), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def targets_table(targets: Iterable[Target]) -> str:
    return table(("target", "measured", "at most", "verdict"), (each.row for each in targets))


def p99(samples: Sequence[float]) -> float:
    """By nearest rank, so it is a figure that was measured."""
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


SPREAD = ("median", "p99", "worst")


def spread(samples: Sequence[float]) -> list[str]:
    return [f"{figure:.1f}" for figure in (median(samples), p99(samples), max(samples))]
