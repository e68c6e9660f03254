"""Finds the sprites that play will need, by walking through made-up views without drawing."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product

from msgspec.structs import replace
from pygame import Rect, Surface

from ...messages import BUTTONS, SEAT_NUMBERS
from ...rules.cards import (
    CHARACTERS,
    COLOURS,
    GAMES,
    GUEST_CARDS,
    IGOR,
    Game,
    TocCard,
    catch_cards,
)
from ...table import views
from ...table.config import AGES, Age, Choices
from ...table.views import HandView, Prompt, SeatView, Stage, View
from . import sprites
from .canvas import Align, Canvas, Point, Studio
from .catching import CROWD, START
from .sprites import Recipe
from .winner import PRIDES

LENGTH_US = 2_000_000
GUESTS = tuple(dict.fromkeys(GUEST_CARDS))

Moment = tuple[View, int]


class Stocktaker(Canvas):
    """A canvas that notes which sprites are missing, and neither makes nor draws them."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio, sprites.clear(1, 1))
        self.lacking: dict[Recipe, None] = {}
        self._blank = sprites.clear(1, 1)

    def sprite(self, recipe: Recipe) -> Surface:
        if recipe not in self.studio.pictures:
            self.lacking[recipe] = None
        return self._blank

    def write(
        self, line: str, at: Point, size: float, colour: str = "", align: Align = "centre"
    ) -> None:
        self.measure("", size)  # opens the font

    def sketch(
        self, draw: Callable[..., None], at: Point, size: Point, *arguments: Hashable
    ) -> None:
        draw(self, *arguments)

    def _put(self, sprite: Surface, at: Point) -> None:
        pass

    def _fill(self, colour: str, rect: Rect) -> None:
        pass


def moments() -> Iterator[Moment]:
    """Views and times that between them use the sprites of play, the soonest needed first."""
    yield from _before_play()
    yield from _wolf()
    yield from _knocking()
    yield from _catching()
    yield from _seats()


def _seat(number: int, age: Age = "little") -> SeatView:
    return SeatView(number, age, False, True, 1, ("cow",), False, 0, False, None)


def _view(stage: Stage, *sitting: SeatView, prompt: Prompt | None = None) -> View:
    lamps = frozenset(seat.seat for seat in sitting)
    return View(stage, 0, 0, LENGTH_US, 0, sitting, prompt, "", lamps, Choices(), False, (), ())


def _through(view: View, steps: int = 1) -> Iterator[Moment]:
    return ((view, n * LENGTH_US // steps) for n in range(steps))


def _before_play() -> Iterator[Moment]:
    yield _view(views.LobbyView(tuple(SEAT_NUMBERS), None, False)), 0
    for age, prompt in zip(AGES, (Prompt("slap"), Prompt("knock"), Prompt("hold")), strict=True):
        everyone = [_seat(n, age) for n in SEAT_NUMBERS]
        lobby = views.LobbyView((), LENGTH_US, False)
        yield from _through(_view(lobby, *everyone, prompt=prompt), 3)
    options: tuple[tuple[Game, bool], ...] = tuple(
        (game, expert) for game in GAMES for expert in (False, True)[: 1 + (game != "wolf")]
    )
    for n in SEAT_NUMBERS:
        yield from _through(_view(views.ChooseView(options, n % len(options), n), _seat(n)), 3)
        for game, first in product(GAMES, (None, n)):
            opening = views.OpeningView(game, (n,), ((n, 1),), first)
            yield from _through(_view(opening, _seat(n), _seat(n % 8 + 1)), 3)
        lanes = _view(views.WolfView("turn", (None,) * 4, 5), _seat(n))
        yield replace(lanes, caption="head_start.0"), 0


def _wolf() -> Iterator[Moment]:
    board = (*(TocCard((colour, colour), 0) for colour in COLOURS), TocCard(("red",), 1))
    for n in SEAT_NUMBERS:
        turn = views.WolfView("turn", (*board[:3], None), 5, n, n % 4 or None)
        yield from _through(_view(turn, _seat(n), prompt=Prompt("knock", n)), 3)
        photo = views.PhotoFinish(n, n, 1)
        yield _view(views.WolfView("called", board, 5, n, photo=photo), _seat(n)), 0
    yield from _through(_view(views.WolfView("turning", board, 5, 1, 0)), 4)
    yield from _through(_view(views.WolfView("look", board, 5, landed=0), prompt=Prompt("slap")), 3)
    for colour in COLOURS:
        yield from _through(_view(views.WolfView("count", board, 5, 1, colour=colour)), 3)
        yield _view(views.WolfView("wrong", board, 5, 1, colour=colour)), 0
    for guest in GUESTS:
        yield from _through(_view(views.WolfView("door", board, 5, 1, guest=guest)), 32)
    yield from _through(_view(views.WolfView("chase", board, 5, 1, returned=(IGOR,))), 2)


def _knocking() -> Iterator[Moment]:
    for n, size in product(SEAT_NUMBERS, (3, 4)):
        name = CHARACTERS[n % 5]
        card = (name,) * size
        stage = views.KnockingView("secret", n, size, 2, name, (name,), n % 5, card, 4)
        for each in (
            stage,
            replace(stage, phase="unseen", at_door=None),
            replace(stage, phase="night"),
            replace(stage, phase="mistake"),
        ):
            prompt = Prompt("hold" if size == 3 else "look", n)
            yield _view(each, _seat(n), _seat(n % 8 + 1), prompt=prompt), 0


def _catching() -> Iterator[Moment]:
    for expert in (False, True):
        cards = catch_cards(expert)
        stage = views.CatchingView("look", "duel", expert, cards, None, 30, 3, knocker=1)
        yield _view(stage), 0
        yield from _through(_view(replace(stage, phase="turning")), 4)
        yield from _through(_view(replace(stage, phase="turn")), 30)
        for game in GAMES[1:]:
            yield _view(replace(stage, phase="free", game=game), prompt=Prompt("steer")), 0
        for n in SEAT_NUMBERS:
            yield _view(replace(stage, phase="turn"), _seat(n), prompt=Prompt("knock", n)), 0
            hands = (HandView(n, n, True), HandView(n, 0, True), HandView(n, None, True))
            tour = replace(stage, phase="tour", wanted=cards[n], lifted=n, hands=hands)
            yield _view(tour, _seat(n)), 0
            steering = (HandView(n, START, False),) * CROWD
            yield _view(replace(stage, phase="free", hands=steering), prompt=Prompt("steer")), 0
            yield _view(replace(tour, phase="result", right=n), _seat(n)), 0


def _seats() -> Iterator[Moment]:
    """Every animal at every age and in every pose, and every score at every size."""
    for age in AGES:
        everyone = [_seat(n, age) for n in SEAT_NUMBERS]
        yield _view(views.PauseView(False), *everyone), 0
        yield _view(views.WolfView("race", (None,) * 4, 5), *everyone), 0
        for n in SEAT_NUMBERS:
            prides = tuple(views.Pride(n, kind, 1) for kind in PRIDES)
            yield _view(views.WinnerView("pigs", False, (n,), prides), everyone[n - 1]), 0
    for count, ahead_us, first in product((2, 5, 8), (0, 1), SEAT_NUMBERS):
        guests = tuple(GUESTS[(2 * first + n) % len(GUESTS)] for n in range(2))
        sitting = [
            replace(_seat((first + n) % 8 + 1), score=3, guests=guests, head_start_us=ahead_us)
            for n in range(count)
        ]
        yield _view(views.WolfView("race", (None,) * 4, 5), *sitting), 0
        knocking = views.KnockingView("helped", first, 3 + first % 2, 0, None, (), None, None, 4)
        yield _view(knocking, *sitting), 0
    for n in SEAT_NUMBERS:
        queued = replace(_seat(n), playing=False, robot=True)
        napping = replace(_seat(n % 8 + 1), napping=True, stick=True, head_start_us=1)
        view = _view(views.WolfView("race", (None,) * 4, 5), queued, napping)
        yield replace(view, faults=((BUTTONS[n - 1], "stuck"),), notices=("",)), 0
        yield replace(view, practice=True, caption="nap.0", lamps=frozenset()), 0
