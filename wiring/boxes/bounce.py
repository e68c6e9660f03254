"""This module drops the knocker, as a rigid pendulum, and asks the kit's sensing what it hears.

The knocker has one density throughout, and no friction. Each blow trips the pad for as long as
the next, however faint it is.
"""

import math
from functools import cache

from toctoc_pi.messages import KNOCKER, Edge
from toctoc_pi.sensing import sense
from wiring.boxes import door, meshes

GRAVITY_MM_S2 = 9810.0
TRIPPED_US = (2_000, 10_000, 25_000)  # from a dead door to one that rings
FAINTEST = 0.05  # of the first blow's speed; a slower one is not heard
_STEP_S = 1e-4


@cache
def _gravity_terms() -> tuple[float, float]:
    """Return a and b, where gravity turns the knocker by a cos(lift) + b sin(lift) rad/s²."""
    mesh = meshes.as_trimesh(door.knocker())
    _, y, z = mesh.center_mass
    gyration = mesh.moment_inertia[0, 0] / mesh.mass + y * y + z * z
    return GRAVITY_MM_S2 * y / gyration, GRAVITY_MM_S2 * z / gyration


def acceleration(lift: float) -> float:
    """The acceleration is in degrees a second squared, and is negative while the ring falls."""
    cosine, sine = _gravity_terms()
    return math.degrees(cosine * math.cos(math.radians(lift)) + sine * math.sin(math.radians(lift)))


def blows_us(restitution: float, lift: float) -> list[int]:
    """Return when a dropped knocker strikes, if it keeps that share of its speed at each blow."""
    blows: list[int] = []
    speed = first_speed = 0.0
    for step in range(round(5 / _STEP_S)):
        speed += acceleration(lift) * _STEP_S
        lift += speed * _STEP_S
        if lift <= door.REST and speed < 0:
            first_speed = first_speed or speed
            if speed / first_speed < FAINTEST:
                break
            blows.append(round(step * _STEP_S * 1e6))
            lift, speed = door.REST, -speed * restitution
    return blows


def knocks_heard(restitution: float, lift: float, tripped_us: int) -> int:
    edges: list[Edge] = []
    for t_us in blows_us(restitution, lift):
        if edges and edges[-1].t_us >= t_us:
            edges.pop()
        else:
            edges.append(Edge(t_us, KNOCKER, 1))
        edges.append(Edge(t_us + tripped_us, KNOCKER, 0))
    return len(list(sense(edges)))


def liveliest_restitution() -> float:
    """Up to this restitution, in steps of 0.05, a drop from any height counts once."""
    lifts = [door.REST + (door.LIFTED - door.REST) * share / 5 for share in range(1, 6)]
    for step in range(1, 20):
        if any(knocks_heard(step / 20, lift, us) != 1 for lift in lifts for us in TRIPPED_US):
            return (step - 1) / 20
    return 0.95
