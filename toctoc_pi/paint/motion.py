"""The arithmetic of motion. A share goes from 0 to 1."""

from .canvas import Point


def part(value: float, start: float, end: float) -> float:
    """Return how far a value is from start to end, held between 0 and 1."""
    return min(max((value - start) / (end - start), 0), 1)


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """Return a value that goes from 0 up to 1 and down again, like a jump."""
    return 4 * share * (1 - share)


def between(start: Point, end: Point, share: float, lift: float = 0) -> Point:
    x = start[0] + (end[0] - start[0]) * share
    return x, start[1] + (end[1] - start[1]) * share - lift * arc(share)


def shifted(point: Point, dx: float, dy: float) -> Point:
    return point[0] + dx, point[1] + dy
