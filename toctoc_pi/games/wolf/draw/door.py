"""The winner of a hand at the door, with her guests beside it: who comes in, and who runs away."""

from collections.abc import Sequence

from toctoc_pi.api import IGOR, KIDS
from toctoc_pi.api_draw import (
    Frame,
    Point,
    acting,
    motion,
    prompts,
    props,
    reveal,
    seats,
    shifted,
)

from ..view import WolfView

HOST, HOST_SIZE = (396, props.FLOOR - 50), 170
SETTLED = 150  # the height of a guest who is in
_LURKS = shifted(reveal.DOORSTEP, 56, 20)


def guests(frame: Frame, seat: int) -> Sequence[str]:
    """The kid goats fill two places on a plate, but are one picture."""
    points = found.points if (found := frame.seat(seat)) else ()
    return [
        each for n, each in enumerate(points) if each != f"guest-{KIDS}" or each not in points[:n]
    ]


def _place(n: int) -> Point:
    return 868 + n * 63, props.FLOOR - (78 if n % 2 else 24)


def paint(frame: Frame, scene: WolfView) -> None:
    seat, landed = scene.seat or 0, False
    inside, wolf = guests(frame, seat), scene.guest == IGOR and scene.phase != "behind"
    sulks = wolf and scene.phase == "door" and frame.progress > 0.5
    pose: props.Pose = "-cheer" if scene.phase == "door" else ""
    if wolf:
        pose = "-sad" if scene.phase == "chase" and frame.progress > 0.75 else "-scared"
    pose = "-cheer" if sulks else pose
    frame.canvas.art("tea-table", (1070, props.FLOOR - 104), 220)
    if scene.phase == "behind":
        reveal.behind(frame, frame.guest(scene.guest or ""))
    else:
        reveal.peeping(frame, None, 0)
    if scene.phase != "chase":
        _company(frame, inside, pose)
    if not scene.guest:
        reveal.shut(frame)
    elif wolf:
        landed = _wolf(frame, scene, inside)
    elif scene.phase == "door":
        landed = reveal.comes_in(frame, frame.guest(scene.guest), _place(len(inside)), SETTLED)
    seats.paint(
        seats.with_points(frame, seat, scene.points) if landed else frame, seat, {seat: pose}
    )
    _host(frame, scene, pose)


def _host(frame: Frame, scene: WolfView, pose: props.Pose) -> None:
    """She leans to the door at each knock, and then asks who is there."""
    seat, bubble = scene.seat or 0, shifted(HOST, 0, -164)
    rap = acting.wind_up(1 - props.knocked(frame))
    bend = acting.mood(frame, pose) if pose else rap._replace(dx=-3 * rap.dx, lean=-2 * rap.lean)
    props.animal(frame.canvas, seat, HOST, HOST_SIZE, pose, acting.mixed(frame, bend))
    if frame.view.prompt:
        prompts.gesture(frame, frame.view.prompt.gesture, seat, bubble, prompts.SIZE)
    elif scene.phase == "behind":
        prompts.bubble(frame.canvas, seat, bubble)
        props.question(frame.canvas, bubble, 84)


def _company(frame: Frame, inside: Sequence[str], pose: props.Pose) -> None:
    face, height = ("-glad", reveal.GUEST) if pose == "-cheer" else (pose, SETTLED)
    for n, guest in sorted(enumerate(inside), key=lambda each: -(each[0] % 2)):
        acting.play(
            frame,
            guest + face,
            _place(n),
            height,
            acting.mood(frame, pose, n / 4),
            scale=SETTLED / height,
        )


def _wolf(frame: Frame, scene: WolfView, inside: Sequence[str]) -> bool:
    """He creeps in, and then pounces or sulks. Return whether her points have changed."""
    opened, crept = frame.during(0, reveal.OPENING_S), motion.part(frame.progress, 0.1, 0.38)
    leaves = motion.part(frame.progress, 0.78, 0.92) if scene.returned == (IGOR,) else 0
    if opened < 1 or leaves == 1:
        shutting = 1 - motion.part(frame.progress, 0.92, 1)
        reveal.opens_on(frame, "wolf-sulking" if leaves else "wolf-creeping", min(opened, shutting))
    else:
        reveal.shut(frame, 1)
    if scene.phase == "chase":
        _fleeing(frame, inside)
    at = motion.between(reveal.DOORSTEP, _LURKS, crept - leaves)
    if opened < 1 or leaves == 1:
        return False
    if crept < 1:
        acting.play(frame, "wolf-creeping", at, reveal.GUEST, acting.creep(crept * 2))
    elif scene.phase == "chase":
        _pounce(frame)
        return frame.progress > 0.62
    elif frame.progress < 0.5:  # he looks for somebody to eat
        acting.play(frame, "wolf-creeping", at, reveal.GUEST, way=-1 if scene.returned else 1)
    else:
        joins = 0 if scene.returned else motion.ease(motion.part(frame.progress, 0.78, 0.95))
        at, scale = motion.between(at, _place(len(inside)), joins, 60), 1 - 0.36 * joins
        droop = acting.droop(motion.part(frame.progress, 0.5, 0.65))
        acting.play(frame, "wolf-sulking", at, reveal.GUEST, droop, scale=scale)
        return joins == 1
    return False


def _pounce(frame: Frame) -> None:
    leap, run = motion.part(frame.progress, 0.5, 0.66), motion.part(frame.progress, 0.76, 1)
    at = shifted(motion.between(_LURKS, (940, _LURKS[1]), leap, 130), -run * 1150, 30 * run)
    if not leap:
        crouch = acting.wind_up(motion.part(frame.progress, 0.38, 0.48))
        acting.play(frame, "wolf-creeping", at, reveal.GUEST, crouch)
    elif not run:
        landing = acting.squash(motion.part(frame.progress, 0.66, 0.76))
        acting.play(frame, "wolf-pouncing", at, reveal.GUEST, landing, scale=1.15)
    else:
        acting.play(frame, "wolf-creeping", at, reveal.GUEST, acting.run(run * 4), way=-1)


def _fleeing(frame: Frame, inside: Sequence[str]) -> None:
    """They tremble, leap out from under him, and run for it."""
    for n, guest in enumerate(inside):
        fled = motion.part(frame.progress, 0.53 + n * 0.03, 0.95)
        at = shifted(_place(n), -fled * 1200, 50 * min(fled * 5, 1))
        bend = acting.run(fled * 6) if fled else acting.tremble(frame, n / 3)
        acting.play(frame, f"{guest}-scared", at, SETTLED, bend._replace(lean=-bend.lean))
