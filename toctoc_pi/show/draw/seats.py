"""The players, along the bottom of the screen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...cast import SEATS
from ...messages import BUTTONS
from ...rules.cards import KIDS
from ...table.config import AGES, Age
from ...table.views import (
    CatchingView,
    KnockingView,
    LobbyView,
    SeatView,
    Stage,
    WinnerView,
    WolfView,
)
from ...words import seat_name
from . import cards, props
from .canvas import WIDTH, Box, Canvas, Point, row
from .frame import Frame, arc, part, shifted
from .palette import DUSK, GLOW, GOLD, INK, PAPER, WHITE, WOOD, WOOD_EDGE, mix
from .props import Pose

STRIP = 168  # the height that the seats take
PLATE = 70
QUEUED_WIDTH = 104
SIZES: dict[Age, int] = {"little": 76, "middle": 92, "big": 108}
LOBBY_SIZES: dict[Age, int] = {"little": 92, "middle": 120, "big": 150}
PIPS = (48, 36, 26)
HOP_US = 350_000
PAWS = 6


class Scores(NamedTuple):
    picture: str  # a card back, or "" for the seat's guests
    target: int  # 0 where there is none, as in the duel


def _scores(stage: Stage) -> Scores | None:
    match stage:
        case WolfView():
            return Scores("", stage.target)
        case KnockingView():
            return Scores(cards.back(stage.size == 4), stage.target)
        case CatchingView():
            return Scores(cards.back(stage.expert), stage.target if stage.game == "pigs" else 0)
        case WinnerView():
            return Scores("" if stage.game == "wolf" else cards.back(stage.expert), 0)
    return None


def with_point(frame: Frame, number: int, guest: str | None = None) -> Frame:
    """The table counts a point once its result is told; the plate, as soon as it has flown in."""
    seats = tuple(
        replace(seat, score=seat.score + 1 + (guest == KIDS), guests=(*seat.guests, guest or ""))
        if seat.seat == number
        else seat
        for seat in frame.view.seats
    )
    return replace(frame, view=replace(frame.view, seats=seats))


def plates(frame: Frame) -> dict[int, Box]:
    """Where each seat's plate lies. Those in the queue make room for those who play."""
    view = frame.view
    free = view.stage.free if isinstance(view.stage, LobbyView) else ()
    numbers = sorted({*free, *(seat.seat for seat in view.seats)})
    queue = _queue(frame)
    share = (WIDTH - QUEUED_WIDTH * len(queue)) / max(len(numbers) - len(queue), 1)
    widths = [QUEUED_WIDTH if n in queue else min(share, 290) for n in numbers]
    gap = min((WIDTH - sum(widths)) / (len(numbers) + 1), 90)
    x = (WIDTH - sum(widths) - gap * (len(numbers) - 1)) / 2
    boxes = {}
    for number, width in zip(numbers, widths, strict=True):
        boxes[number] = Box(x + 5, frame.canvas.bottom - PLATE - 4, width - 10, PLATE)
        x += width + gap
    return boxes


def _queue(frame: Frame) -> set[int]:
    waiting = {seat.seat for seat in frame.view.seats if not seat.playing}
    return waiting if len(waiting) < len(frame.view.seats) else set()


def spot(frame: Frame, seat: int | None) -> Point:
    """The middle of a seat's animal, which is where its things fly from and to."""
    plate = plates(frame).get(seat or 0)
    return (plate.centre[0] if plate else WIDTH / 2), frame.canvas.bottom - PLATE - 40


def paint(frame: Frame, turn: int | None = None, poses: Mapping[int, Pose] | None = None) -> None:
    canvas, view = frame.canvas, frame.view
    canvas.flood(WOOD, canvas.bottom - PLATE + 12)
    canvas.block(Box(-WIDTH, canvas.bottom - PLATE + 4, 3 * WIDTH, 9), WOOD_EDGE)
    if view.prompt and view.prompt.seat:
        turn = view.prompt.seat
    queue, scores = _queue(frame), _scores(view.stage)
    for number, plate in plates(frame).items():
        seat = frame.seat(number)
        if seat is None:
            _free(frame, number, plate)
        else:
            if number == turn:
                _spotlight(canvas, plate)
            _animal(frame, seat, plate, (poses or {}).get(number, ""), number == turn)
            _plate(frame, seat, plate, scores, number in queue)
            _badges(frame, seat, plate, number in queue)
        _button(frame, number, plate)


def _spotlight(canvas: Canvas, plate: Box) -> None:
    canvas.panel(Box(plate.x - 5, plate.y - 100, plate.width + 10, PLATE + 104), GLOW, 22, GOLD, 5)


def _free(frame: Frame, number: int, plate: Box) -> None:
    """An empty seat: its animal dozes until the button is slapped."""
    canvas = frame.canvas
    at = (plate.centre[0], plate.y - 26 + 2 * frame.sway(4, number / 3))
    canvas.art(f"seat-{SEATS[number - 1].name}-asleep", at, 76, tint="#8A8FC0")
    canvas.panel(plate, DUSK, 16, INK)
    props.badge(canvas, number, plate.centre, 36)


def _animal(frame: Frame, seat: SeatView, plate: Box, pose: Pose, turn: bool) -> None:
    size = (LOBBY_SIZES if isinstance(frame.view.stage, LobbyView) else SIZES)[seat.age]
    lift = 0.0
    if seat.napping:
        pose = "-asleep"
    elif turn or pose == "-cheer":
        lift = 5 * abs(frame.sway(1.6, seat.seat / 5))
    if seat.slapped_us is not None:
        hop = arc(part(frame.t_us - seat.slapped_us, 0, HOP_US))
        lift = max(lift, hop * (8 if frame.view.choices.calm else 24))
    at = (plate.centre[0], plate.y + 9 - size / 2 - lift)
    props.animal(frame.canvas, seat.seat, at, size, pose)
    if seat.napping:
        props.token(frame.canvas, "zzz", (at[0] + 42, plate.y - 68 + 3 * frame.sway(3)), 50)


def _plate(frame: Frame, seat: SeatView, plate: Box, scores: Scores | None, queued: bool) -> None:
    canvas, colour = frame.canvas, props.colour_of(seat.seat)
    canvas.panel(plate, mix(colour, INK, 0.4) if queued else colour, 16, INK)
    if queued:
        props.token(canvas, "do-wait", plate.centre, 56)
        return
    inner = plate.grown(-8)
    canvas.panel(inner, mix(colour, PAPER, 0.75), 9)
    if scores is None:
        _name(frame, seat, inner)
        return
    if any(other.head_start_us for other in frame.view.seats if other.playing):
        _path(frame, seat, Box(inner.x + 4, inner.bottom - 19, inner.width - 8, 18))
        inner = Box(inner.x, inner.y, inner.width, 37)
    _score(canvas, seat, inner, scores)


def _name(frame: Frame, seat: SeatView, box: Box) -> None:
    name = seat_name(frame.view.choices.language, seat.seat)
    if not isinstance(frame.view.stage, LobbyView):
        frame.canvas.text(name, box, 26)
        return
    frame.canvas.text(name, Box(box.x, box.y + 2, box.width, 28), 24)
    years = frame.words(f"age.{seat.age}")
    frame.canvas.write(years, (box.centre[0] + 2, box.bottom - 13), 18, INK, "left")
    for n, age in enumerate(AGES):
        rung = Box(box.centre[0] - 42 + n * 13, box.bottom - 13 - n * 5, 10, 8 + n * 5)
        frame.canvas.block(rung, INK if AGES.index(seat.age) >= AGES.index(age) else WHITE)


def _score(canvas: Canvas, seat: SeatView, box: Box, scores: Scores) -> None:
    score = seat.score
    if scores.picture and not scores.target and score > 5:
        _pile(canvas, scores.picture, score, box)
        return
    pictures = [scores.picture] * score
    if not scores.picture:
        # The kid goats count twice, so they fill two places.
        guests = [g for guest in seat.guests for g in [guest] * (2 if guest == KIDS else 1)]
        pictures = [f"guest-{guest}" for guest in guests[:score]]
    places = max(scores.target or 5, len(pictures))
    pitch = min((box.width - 4) / places, 54)
    size = next((pip for pip in PIPS if pip <= min(pitch + 3, box.height)), PIPS[-1])
    hollow = mix(props.colour_of(seat.seat), INK, 0.3)
    for n, at in enumerate(row(box.centre, places, pitch)):
        if n < len(pictures):
            canvas.art(pictures[n], at, size)
        elif scores.target:
            canvas.disc(at, size * 0.7, "none", hollow, 2)


def _pile(canvas: Canvas, picture: str, score: int, box: Box) -> None:
    pitch = min((box.width - 76) / max(score - 1, 1), 28)
    for n in range(score):
        canvas.art(picture, (box.x + 20 + n * pitch, box.centre[1]), 36)
    canvas.write(str(score), (box.right - 6, box.centre[1]), 30, INK, "right")


def paws(frame: Frame, seat: SeatView) -> int:
    """How many steps a seat is from the door. Any head start at all takes one off."""
    least_us = min(other.head_start_us for other in frame.view.seats if other.playing)
    return max(PAWS - -(-(seat.head_start_us - least_us) // 400_000), 1)


def _path(frame: Frame, seat: SeatView, box: Box) -> None:
    pitch = min((box.width - 14) / PAWS, 26)
    door_x = box.centre[0] + PAWS * pitch / 2
    frame.canvas.art("door", (door_x, box.centre[1] - 1), 20)
    for n in range(paws(frame, seat)):
        frame.canvas.art("footprint", (door_x - (n + 1) * pitch, box.centre[1]), 16)


def _sides(plate: Box) -> tuple[Point, Point]:
    """The spots to the left and to the right of the animal."""
    reach = min(plate.width / 2 - 15, 84)
    return (plate.centre[0] - reach, plate.y - 12), (plate.centre[0] + reach, plate.y - 12)


def _badges(frame: Frame, seat: SeatView, plate: Box, queued: bool) -> None:
    canvas, (left, right) = frame.canvas, _sides(plate)
    props.badge(canvas, seat.seat, left, 26 if queued else 36)
    if seat.robot:
        props.token(canvas, "robot", shifted(left, 3, -42), 42)
    elif seat.stick:
        props.stick(canvas, shifted(left, 0, -38), 36)
    if frame.view.choices.lock_ages and isinstance(frame.view.stage, LobbyView):
        canvas.art("padlock", shifted(right, 0, -42), 30)


def _button(frame: Frame, number: int, plate: Box) -> None:
    canvas, seat, at = frame.canvas, frame.seat(number), _sides(plate)[1]
    if any(name == BUTTONS[number - 1] for name, _ in frame.view.faults):
        props.token(canvas, "wrench", at, 42)
    elif frame.keyboard and not (seat and seat.robot):
        lit = number in frame.view.lamps
        props.button(canvas, number, at, 54, lit)
        canvas.write(str(number), at, 22, INK if lit else WHITE)
