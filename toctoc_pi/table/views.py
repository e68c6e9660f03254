"""What may be seen, as frozen data. A view holds no secret that is not meant for the screen now.

Everyone is named by seat, 1 to 8. Spaces and places count from 0.
Times are the table's: subtract `View.offset_us` from the real clock to compare.
"""

from typing import Literal

from msgspec import Struct

from ..messages import Fault, Finding
from ..rules.cards import Card, Game, TocCard
from .config import Age, Choices

COLUMNS, ROWS = 5, 3  # of the catch cards

Gesture = Literal["slap", "knock", "hold", "steer", "look", "close-eyes"]


class Prompt(Struct, frozen=True):
    """What the table waits for, and from whom: from anybody if there is no seat."""

    gesture: Gesture
    seat: int | None = None


class SeatView(Struct, frozen=True):
    seat: int
    age: Age
    robot: bool
    playing: bool  # false in the lobby, and while waiting in the queue for a place
    score: int
    guests: tuple[str, ...]  # wolf game: who makes up the score
    napping: bool
    head_start_us: int  # 0 to 2 s
    stick: bool  # a joystick is paired, and plugged in
    slapped_us: int | None  # its latest slap; moves on at most once in 400 ms


class PhotoFinish(Struct, frozen=True):
    winner: int
    runner_up: int
    margin_us: int  # 0 for a tie, which went to whoever was behind, or by lot


class LobbyView(Struct, frozen=True):
    free: tuple[int, ...]  # wired seats that nobody has taken
    starts_us: int | None  # when the countdown, begun at `View.since_us`, ends
    again: bool  # a game has just been played


class ChooseView(Struct, frozen=True):
    options: tuple[tuple[Game, bool], ...]  # each game, and whether it is the expert one
    chosen: int
    chooser: int


class OpeningView(Struct, frozen=True):
    """Who starts: the best howl (wolf), who knocked last (pigs), the softer knock (duel)."""

    game: Game
    claimed: tuple[int, ...]  # who has slapped
    rings: tuple[tuple[int, int], ...]  # duel: each seat that knocked, and for how many µs it rang
    first: int | None  # once it is decided


WolfPhase = Literal["look", "turn", "turning", "race", "called", "count", "door", "chase", "wrong"]


class WolfView(Struct, frozen=True):
    """
    look     a card has just appeared on `landed`, face up at once; nobody may flip yet
    turn     `seat` may knock, and the card will land on `pointer`
    turning  the card of `seat` turns over on `pointer`, its face still unknown, until `until_us`
    race     somebody has called; the board stands still until the head starts have run out
    called   `seat` has called first ("Who's there?")
    count    rightly: the three tocs of `colour` are counted aloud, one by one, until `until_us`
    door     the door opens on `guest`, who joins `seat` unless `returned` says otherwise
    chase    the bad wolf chases `returned` away from `seat`
    wrong    `seat` called wrongly: there are `tocs` of `colour`; `returned` go home
    """

    phase: WolfPhase
    board: tuple[TocCard | None, ...]
    target: int
    seat: int | None = None
    pointer: int | None = None
    landed: int | None = None
    colour: str | None = None  # in a first round also set while three show, as a hint
    tocs: int = 0
    guest: str | None = None
    returned: tuple[str, ...] = ()
    photo: PhotoFinish | None = None


KnockingPhase = Literal["helped", "unseen", "dusk", "night", "secret", "done", "mistake"]


class KnockingView(Struct, frozen=True):
    """
    helped   each knock brings the next character to the door
    unseen   the secret knocker has yet to hold their button and look
    dusk     they hold it, and the others are told to close their eyes
    night    `card` shows, for the knocker alone
    secret   they knock on the story card: on `cursor`, or on the story pads if it is None
    done     the last character has come
    mistake  `knocked` was not `card`
    """

    phase: KnockingPhase
    knocker: int
    size: int  # knocks in all: 3, or 4 for experts
    count: int  # knocks so far; the latest came at `View.since_us` if `at_door` is set
    at_door: str | None
    knocked: tuple[str, ...]  # those that stay in view, which at older tables is none
    cursor: int | None  # into CHARACTERS
    card: Card | None
    target: int


class HandView(Struct, frozen=True):
    seat: int
    place: int | None  # None is below the cards, where a slap is a pass
    down: bool  # false while it is steered


CatchingPhase = Literal["turn", "turning", "look", "tour", "free", "race", "result"]


class CatchingView(Struct, frozen=True):
    """The 15 cards lie in three rows of five.

    turn     duel: `seat` may knock to flip
    turning  duel: their card turns over, its face still unknown, until `until_us`
    look     the search has begun, but no card is lifted yet
    tour     the lantern lifts the card at `lifted`, large and face up at once
    free     everyone steers a hand
    race     as `tour` or `free`, but standing still until the head starts have run out
    result   the card at `right` was the one, and `seat`, if anybody, has won it
    """

    phase: CatchingPhase
    game: Game
    expert: bool
    cards: tuple[Card, ...]
    wanted: Card | None  # None while face down, or where the knocks must be remembered
    target: int  # pigs: cards to win; duel: flips in the game
    left: int  # duel: flips to come
    knocker: int | None = None
    seat: int | None = None
    lifted: int | None = None
    hands: tuple[HandView, ...] = ()
    right: int | None = None  # in a first round also set during the search, as a hint
    missed: tuple[int, ...] = ()  # places of hands that the lantern has shown to be wrong
    photo: PhotoFinish | None = None


PrideKind = Literal["fastest", "run", "collected", "knocks", "careful", "slaps"]


class Pride(Struct, frozen=True):
    """
    fastest    their quickest right slap took `value` milliseconds
    run        they won `value` hands or rounds in a row
    collected  they won `value` hands or rounds
    knocks     they knocked `value` times
    careful    they never slapped wrongly
    slaps      they tried `value` times
    """

    seat: int
    kind: PrideKind
    value: int


class WinnerView(Struct, frozen=True):
    game: Game
    expert: bool
    winners: tuple[int, ...]
    prides: tuple[Pride, ...]


class ResumeView(Struct, frozen=True):
    """A saved game waits. A knock takes the chosen picture, holding a button chooses the other."""

    game: Game
    expert: bool
    go_on: bool  # else a new game


class PauseView(Struct, frozen=True):
    dim: bool  # asleep: nothing on the screen moves


class GateView(Struct, frozen=True):
    """Before the menu: only written words, never a numeral or the voice, ask for the knocks."""

    knocks: int  # 3 to 5
    so_far: int


MenuItem = Literal[
    "resume",
    "volume",
    "language",
    "head_start",
    "short_games",
    "lock_ages",
    "calm",
    "first_rounds",
    "end",
    "selftest",
    "calibrate",
    "power",
]


class MenuView(Struct, frozen=True):
    """A slap for the next item, a knock to choose it. The values are in `View.choices`."""

    items: tuple[MenuItem, ...]
    chosen: int
    confirming: bool  # `end` and `power` take a second knock
    stopping: bool  # the power is going off


Verdict = Literal[
    "waiting", "ok", "silent", "stuck", "inverted", "noisy", "wrong_pin", "lamp_dark", "stiff"
]


class LineView(Struct, frozen=True):
    """One button, lamp, pad or stick. The texts `verdict.*` and `mend.*` explain its verdict."""

    input: str  # "button3", "lamp3", "knocker", "pad2" or "stick1"
    verdict: Verdict
    other: str | None = None  # wrong_pin: the input that answered instead


SelfTestPhase = Literal["checks", "lines", "report"]


class SelfTestView(Struct, frozen=True):
    """
    checks   the doctor's findings; a slap or a knock goes on
    lines    `asking` is to be slapped, knocked or steered; for a lamp, the button that is lit
    report   every verdict, with its mend; a knock ends, and a slap saves an edge file
    """

    phase: SelfTestPhase
    findings: tuple[Finding, ...]
    lines: tuple[LineView, ...]
    asking: str | None
    saved: bool


CalibratePhase = Literal["knock", "slap", "order", "pads", "done"]
Advice = Literal["", "good", "too_hot", "too_cold", "shakes"]


class CalibrateView(Struct, frozen=True):
    """
    knock    knock `needed` times, and turn the trimmer as `advice` says
    slap     slap `needed` times, hard, to measure how much the pad hears
    order    slap each button once, clockwise
    pads     knock on story pad `count` + 1
    done     `results` are stored; a knock ends
    """

    phase: CalibratePhase
    count: int
    needed: int
    trace: tuple[tuple[int, int], ...]  # the pad's edges of the last two seconds: µs and level
    rings_ms: tuple[int, ...]  # how long each knock of this phase rang, or each slap
    advice: Advice
    order: tuple[int, ...]  # buttons, as slapped
    results: tuple[tuple[str, str], ...]  # settings keys and their values


Stage = (
    LobbyView
    | ChooseView
    | OpeningView
    | WolfView
    | KnockingView
    | CatchingView
    | WinnerView
    | ResumeView
    | PauseView
    | GateView
    | MenuView
    | SelfTestView
    | CalibrateView
)


class View(Struct, frozen=True):
    stage: Stage
    picture: int  # when this number changes, report `Shown` after the frame that first draws it
    since_us: int  # when the stage's phase began
    until_us: int | None  # when it is due to end, if it is timed
    offset_us: int
    seats: tuple[SeatView, ...]  # in seat order
    prompt: Prompt | None
    caption: str  # the clip said last in this scene, such as "turn-fox.0"; may be empty
    lamps: frozenset[int]  # lit seats
    choices: Choices
    practice: bool  # a first round, which does not count
    faults: tuple[tuple[str, Fault], ...]  # inputs set aside; "button3" here means seat 3
    notices: tuple[str, ...]  # for a grown-up, in English, as plain text
