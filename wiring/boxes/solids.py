"""This module holds the simple shapes from which the models are built, and the `Part` record."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from manifold3d import CrossSection, Manifold, OpType
from numpy.typing import NDArray

Point = Sequence[float]
Span = tuple[float, float]
Array = NDArray[Any]


class Part(NamedTuple):
    """A part is one printed or bought thing, in its place in a box."""

    name: str
    solid: Manifold
    colour: str
    # A picture shows these pieces instead, where the part has more than one colour.
    pieces: tuple[tuple[Manifold, str], ...] = ()

    def changed(self, change: Callable[[Manifold], Manifold]) -> "Part":
        changed = ((change(solid), colour) for solid, colour in self.pieces)
        pieces = tuple((solid, colour) for solid, colour in changed if not solid.is_empty())
        return self._replace(solid=change(self.solid), pieces=pieces)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Part":
        return self.changed(lambda solid: solid.translate((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Part":
        return self.changed(lambda solid: solid.rotate((x, y, z)))


def painted(name: str, *pieces: tuple[Manifold, str]) -> Part:
    """Return one part that is made of several solids, each with its colour."""
    return Part(name, union(solid for solid, _ in pieces), pieces[0][1], pieces)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def merged(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def polygon(points: Iterable[Point]) -> CrossSection:
    return CrossSection.non_zero([np.array(list(points), dtype=float)])


def circle(diameter: float, at: Point = (0, 0)) -> CrossSection:
    """The circle's sides stray from the true curve by under 0.05 mm."""
    sides = 4 * int(np.ceil(1.3 * diameter**0.5 + 1))
    return CrossSection.circle(diameter / 2, sides).translate(tuple(at))


def rectangle(x: Span, y: Span, corner_radius: float = 0) -> CrossSection:
    if not corner_radius:
        return polygon([(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])])
    centres = corners(x, y, corner_radius)
    return merged(circle(2 * corner_radius, at) for at in centres).hull()


def corners(x: Span, y: Span, inset: float) -> list[Point]:
    return [(a, b) for a in (x[0] + inset, x[1] - inset) for b in (y[0] + inset, y[1] - inset)]


def around(centre: float, length: float) -> Span:
    return centre - length / 2, centre + length / 2


def prism(shape: CrossSection, z: Span) -> Manifold:
    return shape.extrude(z[1] - z[0]).translate((0, 0, z[0]))


def sideways(profile: CrossSection, x: Span) -> Manifold:
    """The profile is drawn in y and z, and is extruded along x."""
    return prism(profile, x).rotate((90, 0, 90))


def block(x: Span, y: Span, z: Span) -> Manifold:
    return prism(rectangle(x, y), z)


def rod(diameter: float, z: Span, at: Point = (0, 0)) -> Manifold:
    return prism(circle(diameter, at), z)


def tube(diameter: float, path: Sequence[Point]) -> Manifold:
    """The tube follows the path, and cuts each corner as a cable would."""
    points = np.array(path, dtype=float)
    for _ in range(2):
        cuts = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = np.array([points[0], *cuts[1:-1], points[-1]])
    ball = Manifold.sphere(diameter / 2, 12)
    balls = [ball.translate(tuple(point)) for point in points]
    return union(Manifold.batch_hull(list(pair)) for pair in pairwise(balls))


def triangles(solid: Manifold) -> Array:
    """Return the mesh's corners, indexed by triangle, by corner, and by x, y or z."""
    mesh = solid.to_mesh64()
    return np.asarray(np.asarray(mesh.vert_properties)[:, :3][np.asarray(mesh.tri_verts)])


def normals(faces: Array) -> Array:
    crossed = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    return np.asarray(crossed / np.maximum(np.linalg.norm(crossed, axis=1, keepdims=True), 1e-12))
