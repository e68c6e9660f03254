"""Who wins, and how long games last, among robots: `make fairness`.

The clock is virtual and every table is seeded, so the figures are the same on any machine.
Exits 1 if a target is missed.
"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import median

from toctoc_pi.rules.cards import GAMES, PLAYERS, Game
from toctoc_pi.settings import Settings
from toctoc_pi.simulator import sitting

SITTING = 400
FAMILIES = 300
GAMES_A_TABLE = 100
CHI_SQUARED_AT_1_PERCENT = (0, 0, 6.63, 9.21, 11.34, 13.28, 15.09, 16.81, 18.48)  # by players


@dataclass(frozen=True)
class Sitting:
    game: Game
    robots: tuple[str, ...]
    games: int
    seed: int = 1
    head_start: bool = True
    short: bool = False


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    minutes: float


def play(plan: Sitting) -> list[Result]:
    config = Settings(head_start=plan.head_start, short_games=plan.short).kit_config()
    games = sitting(config, plan.game, plan.robots, False, plan.games, plan.seed)
    return [Result(game.winners, game.length_us / 60e6) for game in games]


def share(results: Sequence[Result], player: int = 1) -> float:
    """A tied duel counts as half a win."""
    return sum(1 / len(r.winners) for r in results if player in r.winners) / len(results)


def minutes(results: Sequence[Result]) -> float:
    return median(result.minutes if result.winners else 60 for result in results)


def tables() -> list[tuple[Game, int]]:
    return [(game, players) for game in GAMES for players in PLAYERS[game]]


class Report:
    def __init__(self, pool: ProcessPoolExecutor) -> None:
        self.pool, self.missed = pool, 0

    def play(self, sittings: Sequence[Sitting]) -> Iterator[list[Result]]:
        return self.pool.map(play, sittings, chunksize=1 + len(sittings) // 20)

    def figure(self, text: str, holds: bool) -> str:
        self.missed += not holds
        return text if holds else f"**{text}, missed**"

    def head_start(self) -> None:
        head(
            "game", "seat 1", "against", "no head start", f"{SITTING} games", "1st game", "3rd game"
        )
        pairs = [("little", "big"), ("middle", "big"), ("little", "middle"), ("copycat", "big")]
        races: tuple[Game, ...] = ("wolf", "duel")
        mixed = [("little", "big", "big"), ("little", "middle", "big"), ("little", "big") * 2]
        for game in races:
            for pair in pairs:
                self.uneven_table(game, pair)
        for robots in mixed:
            self.uneven_table("pigs", robots)

    def uneven_table(self, game: Game, robots: tuple[str, ...]) -> None:
        long, without = self.play(
            [Sitting(game, robots, SITTING, head_start=on) for on in (True, False)]
        )
        families = list(self.play([Sitting(game, robots, 3, 10 + 2 * n) for n in range(FAMILIES)]))
        first, third = (share([family[n] for family in families]) for n in (0, 2))
        with_ties = sum(1 in result.winners for result in long) / SITTING
        parent = robots == ("little", "big")
        even = 0.4 <= share(long) <= 0.6 if parent else robots[0] != "copycat" or share(long) <= 0.6
        ties = f" ({with_ties:.0%} with ties)" * (game == "duel")
        row(
            game,
            robots[0],
            ", ".join(robots[1:]),
            self.figure(f"{share(without):.0%}", not parent or share(without) < 0.1),
            self.figure(f"{share(long):.0%}{ties}", even),
            f"{first:.0%}",
            f"{third:.0%}",
        )

    def seats(self) -> None:
        head("game", "players", f"wins by seat, of {SITTING}", "chi-squared", "its 1% bound")
        sittings = [Sitting(game, ("middle",) * n, SITTING) for game, n in tables()]
        for (game, players), results in zip(tables(), self.play(sittings), strict=True):
            wins = [share(results, player) * SITTING for player in range(1, players + 1)]
            fair, bound = SITTING / players, CHI_SQUARED_AT_1_PERCENT[players]
            chi = sum((won - fair) ** 2 / fair for won in wins)
            listed = ", ".join(f"{won:.0f}" for won in wins)
            row(game, players, listed, self.figure(f"{chi:.1f}", chi < bound), bound)

    def mischief(self) -> None:
        names = ("masher", "guesser", "sleeper")
        head("game", "players", "half a fair share", *(f"{name}: wins, minutes" for name in names))
        for game, players in tables():
            others = ("middle",) * (players - 1)
            cells = [
                self.figure(
                    f"{share(results):.0%}, {minutes(results):.1f}",
                    share(results) < 0.5 / players and minutes(results) <= 15,
                )
                for results in self.play(
                    [Sitting(game, (n, *others), GAMES_A_TABLE) for n in names]
                )
            ]
            row(game, players, f"{0.5 / players:.0%}", *cells)

    def lengths(self) -> None:
        head("game", "players", "little", "middle", "little, short", "middle, short")
        for game, players in tables():
            sittings = [
                Sitting(game, (age,) * players, GAMES_A_TABLE, short=short)
                for short in (False, True)
                for age in ("little", "middle")
            ]
            cells = [
                self.figure(f"{minutes(results):.1f}", minutes(results) <= 10 - 5 * sitting.short)
                for sitting, results in zip(sittings, self.play(sittings), strict=True)
            ]
            row(game, players, *cells)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def main() -> None:
    with ProcessPoolExecutor() as pool:
        report = Report(pool)
        for part in sys.argv[1:] or ["head_start", "seats", "mischief", "lengths"]:
            getattr(report, part)()
    sys.exit(1 if report.missed else 0)


if __name__ == "__main__":
    main()
