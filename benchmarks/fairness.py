"""Who wins, and how long games last: `make fairness`.

The clock is virtual and every table is seeded, so the figures are the same on any machine.
Name some parts or games to run only those, and give a number to play that percentage of the
tables. Exits 1 if a target is missed.
"""

import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import chain, product
from math import log
from statistics import fmean, geometric_mean, median

from toctoc_pi.engine.robots.kinds import Kind, person

from . import tiptoe, together
from .families import CONDITIONS, family
from .report import Report
from .sittings import Evening, Result, play, share

RACES = ("wolf", "duel")
PAIRS = (("4", "4"), ("4", "5"), ("5", "6"), ("4", "adult"), ("6", "adult"))
MIXED = ("4", "adult", "5", "6", "4", "5", "adult", "6")
TABLES = (("wolf", 2), ("wolf", 4), ("duel", 2), ("pigs", 3), ("pigs", 8))
CHI_SQUARED_AT_1_PERCENT = {2: 6.63, 3: 9.21, 4: 11.34, 8: 18.48}  # by players
HARMED = 0.35  # a stored pace that moves this far, as a log

Evenings = list[list[Result]]


def slowest_first(people: Sequence[Kind]) -> tuple[Kind, ...]:
    return tuple(sorted(people, key=lambda each: -geometric_mean(each.reactions_ms)))


def changed(who: Kind, slower: float, errs: float) -> Kind:
    times_ms = tuple(ms * slower for ms in who.reactions_ms)
    return person(times_ms, who.misses_right * errs, who.slaps_wrong * errs)


def all_games(evenings: Evenings) -> list[Result]:
    return list(chain(*evenings))


class Tables:
    """Each of `PARTS` is a method, which prints its rows as they are played."""

    def __init__(self, pool: ProcessPoolExecutor, percent: int, races: Sequence[str]) -> None:
        self.pool, self._percent, self.races, self.missed = pool, percent, races, 0
        self.longest_minutes = 0.0

    def count(self, usual: int) -> range:
        return range(max(usual * self._percent // 100, 1))

    def play(self, plans: Iterable[Evening]) -> Evenings:
        evenings = list(self.pool.map(play, plans, chunksize=5))
        self.longest_minutes = max(self.longest_minutes, *(r.minutes for r in chain(*evenings)))
        return evenings

    def plans(self, game: str, ages: Sequence[str], condition: str, usual: int) -> list[Evening]:
        """Return three games of each family, with its slowest member in seat 1."""
        families = (slowest_first(family(ages, condition, n)) for n in self.count(usual))
        return [Evening(game, people, 3, 2 * n) for n, people in enumerate(families)]

    def next_evening(self, plans: Sequence[Evening], before: Evenings) -> Evenings:
        """Play one more game of each family, after a restart."""
        saves = (games[-1].saved for games in before)
        return self.play(
            replace(plan, games=1, seed=plan.seed + 10**6, saved=saved)
            for plan, saved in zip(plans, saves, strict=True)
        )

    def figure(self, text: str, holds: bool) -> str:
        self.missed += not holds
        return text if holds else f"**{text}, missed**"

    def percent(self, value: float, low: float = 0, high: float = 1) -> str:
        return self.figure(f"{value:.0%}", low <= round(value, 2) <= high)

    def families(self) -> None:
        cells = "the slower wins", "first games", "loses all three", "median minutes"
        head("game", "pair", "condition", *cells, "after a swap", "paces harmed")
        for game, condition, pair in product(self.races, CONDITIONS, PAIRS):
            plans = self.plans(game, pair, condition, 300)
            evenings = self.play(plans)
            row(
                game,
                " v ".join(pair),
                condition,
                self.percent(share(all_games(evenings)), 0.38, 0.54),
                self.percent(share([games[0] for games in evenings])),
                self.percent(fmean(share(games) == 0 for games in evenings), high=0.22),
                f"{median(result.minutes for result in all_games(evenings)):.1f}",
                *(self.swap(plans, evenings) if pair == ("4", "adult") else ("", "")),
            )

    def swap(self, plans: Sequence[Evening], before: Evenings) -> tuple[str, str]:
        after = self.next_evening([replace(p, robots=p.robots[::-1]) for p in plans], before)
        harmed = fmean(
            abs(log(now.paces["slap"].ms / was.paces["slap"].ms)) > HARMED
            for earlier, (later,) in zip(before, after, strict=True)
            for was, now in zip(earlier[-1].saved.players, later.saved.players, strict=True)
        )
        return self.percent(share(all_games(after), 2), low=0.3), self.percent(harmed, high=0.01)

    def growing(self) -> None:
        head("game", "two equals of 4, 5 or 6", "a quarter quicker wins", "a quarter slower")
        for game, condition in product(self.races, CONDITIONS):
            twins = [family([str(4 + n % 3)], condition, n)[0] for n in self.count(300)]
            plans = [Evening(game, (who, who), 3, 2 * n) for n, who in enumerate(twins)]
            before, shares = self.play(plans), []
            for slower, errs in (0.75, 0.5), (1.25, 2):
                pairs = ((changed(who, slower, errs), who) for who in twins)
                later = [replace(p, robots=pair) for p, pair in zip(plans, pairs, strict=True)]
                shares.append(share(all_games(self.next_evening(later, before))))
            row(
                game,
                condition,
                self.percent(shares[0], 0.75),
                self.percent(shares[1], 0, 0.25),
            )

    def crowds(self) -> None:
        head("game", "seats", "a fair share", "the slowest wins", "the quickest", "median minutes")
        for game, seats, places in (("pigs", 3, 3), ("pigs", 8, 8), ("duel", 3, 2), ("wolf", 5, 4)):
            games = all_games(self.play(self.plans(game, MIXED[:seats], "usual", 100)))
            quickest = self.percent(share(games, seats), high=2 / places)
            minutes = median(result.minutes for result in games)
            row(game, seats, f"{1 / places:.0%}", f"{share(games):.0%}", quickest, f"{minutes:.1f}")

    def extremes(self) -> None:
        head("game", "`big` beats `little`", "5 s with time to take, against 0.75 s", "two who err")
        slow, quick = person((5000,), 0, 0, takes_time=True), person((750,), 0.05, 0.02)
        erring = person((1400, 2100, 2900, 4200), 0.48, 0.19)
        for game in self.races:
            big, unhurried, errs = (
                all_games(self.play(Evening(game, pair, 3, 2 * n) for n in self.count(usual)))
                for pair, usual in (
                    (("big", "little"), 300),
                    ((slow, quick), 60),
                    ((erring,) * 2, 20),
                )
            )
            longest = f"{max(result.minutes for result in errs):.1f} min at most"
            row(
                game,
                self.percent(share(big), 0.5, 0.65),
                self.percent(share(unhurried), 0.3),
                longest,
            )

    def cheats(self) -> None:
        head("five games against `big`", "copycat", "sandbagger", "little, no head start")
        for game in self.races:
            cells = []
            for name, most in (("copycat", 0.6), ("sandbagger", 0.6), ("little", 0.1)):
                plans = [
                    Evening(game, (name, "big"), 5, 2 * n, head_start=name != "little")
                    for n in self.count(40)
                ]
                cells.append(self.percent(share(all_games(self.play(plans))), high=most))
            row(game, *cells)
        names = ("masher", "guesser", "sleeper")
        head("game", "players", "half a fair share", *names)
        for game, players in TABLES:
            others, games = ("middle",) * (players - 1), len(self.count(60))
            played = self.play(Evening(game, (name, *others), games) for name in names)
            cells = [self.figure(f"{share(r):.0%}", share(r) < 0.5 / players) for r in played]
            row(game, players, f"{0.5 / players:.0%}", *cells)
        head("pigs of three, with no memory help", "wins")
        plans = [
            Evening("pigs", ("dreamer", "middle", "middle"), 5, 2 * n, memory_help="off")
            for n in self.count(40)
        ]
        row("dreamer", self.percent(share(all_games(self.play(plans))), high=0.16))

    def seats(self) -> None:
        """The games of one sitting share their head starts, so they are no independent trials."""
        sittings = self.count(80)
        games = 3 * len(sittings)
        head("game", "equal robots", f"wins by seat, of {games}", "chi-squared", "its 1% bound")
        for game, players in TABLES:
            plans = (Evening(game, ("middle",) * players, 3, 2 * n) for n in sittings)
            results = all_games(self.play(plans))
            wins = [share(results, seat) * games for seat in range(1, players + 1)]
            fair, bound = games / players, CHI_SQUARED_AT_1_PERCENT[players]
            chi = sum((won - fair) ** 2 / fair for won in wins)
            listed = ", ".join(f"{won:.0f}" for won in wins)
            row(game, players, listed, self.figure(f"{chi:.1f}", chi < bound), bound)

    def together(self) -> None:
        self._report(together.measure(self.pool))

    def tiptoe(self) -> None:
        self._report(tiptoe.measure(self.pool))

    def _report(self, report: Report) -> None:
        print(f"\n{report}")
        self.missed += sum(not target.held for target in report.targets)


PARTS = ("families", "growing", "crowds", "extremes", "cheats", "seats", "together", "tiptoe")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def main() -> None:
    percent = next((int(word) for word in sys.argv[1:] if word.isdecimal()), 100)
    words = [word for word in sys.argv[1:] if not word.isdecimal()]
    if unknown := set(words) - {*PARTS, *RACES}:
        sys.exit(f"There is no part {unknown.pop()!r}. Choose from {', '.join(PARTS + RACES)}.")
    with ProcessPoolExecutor() as pool:
        tables = Tables(pool, percent, [game for game in RACES if game in words] or RACES)
        for part in [part for part in PARTS if part in words] or PARTS:
            getattr(tables, part)()
    longest = tables.longest_minutes
    print(f"\nThe longest of these races: {tables.figure(f'{longest:.1f} min', longest <= 15)}.")
    sys.exit(1 if tables.missed else 0)


if __name__ == "__main__":
    main()
