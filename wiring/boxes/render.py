"""This module draws parts as an outlined picture with labels. It needs no screen or GPU."""

from collections.abc import Sequence
from typing import NamedTuple

import font_fredoka_one
import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from wiring.boxes.art import INK
from wiring.boxes.solids import Array, Part, Point, normals, triangles

SIZE_PX = (1100, 720)
_ZOOM = 2  # drawn larger and then shrunk, for smooth edges
_WIDTH, _HEIGHT = (side * _ZOOM for side in SIZE_PX)
_TITLE, _MARGIN = 76 * _ZOOM, 22 * _ZOOM
_LIGHT = np.array([-0.35, 0.6, 0.72])
_ARROW, _LEADER = "#D9483B", "#1F5FAE"


class Scene(NamedTuple):
    title: str
    parts: Sequence[Part]
    left: Sequence[tuple[str, Point]] = ()  # labels, and what each points at
    right: Sequence[tuple[str, Point]] = ()
    arrows: Sequence[tuple[Point, Point]] = ()
    azimuth: float = 25  # 0 looks from the child's chair, and 90 from the right
    elevation: float = 40


class _Camera:
    """The camera has no perspective, and frames all the corners that it is given."""

    def __init__(self, scene: Scene, corners: Array) -> None:
        turn, tilt = np.radians([scene.azimuth, scene.elevation])
        right = np.array([np.cos(turn), np.sin(turn), 0])
        near = np.array([np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
        self.axes = np.array([right, np.cross(near, right), near])
        seen = corners @ self.axes.T
        low, high = seen.min(axis=0), seen.max(axis=0)
        left, right_edge = _column_px(scene.left), _column_px(scene.right)
        room = np.array([_WIDTH - left - right_edge, _HEIGHT - _TITLE - _MARGIN])
        self.px_per_mm = float(min(room / (high - low)[:2]))
        self._middle = (low + high) / 2
        self._centre = np.array([left + room[0] / 2, _TITLE + room[1] / 2, 0])

    def project(self, points: Array | Point) -> Array:
        """Return x and y in pixels, and nearness in millimetres."""
        seen = np.asarray(points) @ self.axes.T - self._middle
        return np.asarray(seen * (self.px_per_mm, -self.px_per_mm, 1) + self._centre)


def picture(scene: Scene) -> Image.Image:
    pieces = [piece for p in scene.parts for piece in p.pieces or [(p.solid, p.colour)]]
    meshes = [triangles(solid) for solid, _ in pieces]
    faces = np.concatenate(meshes)
    camera = _Camera(scene, faces.reshape(-1, 3))
    facing = normals(faces) @ camera.axes.T
    owners = np.repeat(np.arange(len(pieces)), [len(mesh) for mesh in meshes])
    colours = np.array([ImageColor.getrgb(colour) for _, colour in pieces])[owners]
    shaded = colours * (0.66 + 0.38 * np.clip(facing @ _LIGHT, 0, 1))[:, None]

    seen, nearness = _rasterise(camera.project(faces), facing[:, 2] > 1e-4)
    # The paper is one more face, at index -1.
    pixels = np.vstack([shaded.clip(0, 255), (255, 255, 255)]).astype(np.uint8)[seen]
    facing, owners = np.vstack([facing, (0, 0, 1)]), np.append(owners, -1)
    pixels[_outlines(seen, nearness, facing, owners, camera)] = ImageColor.getrgb(INK)

    image = Image.fromarray(pixels)
    _annotate(ImageDraw.Draw(image), scene, camera)
    return image.reduce(_ZOOM).quantize(128, Image.Quantize.FASTOCTREE)


def _rasterise(faces: Array, shown: Array) -> tuple[Array, Array]:
    """Return the nearest face at each pixel, and how near it is."""
    seen = np.full((_HEIGHT, _WIDTH), -1, np.int32)
    nearness = np.full((_HEIGHT, _WIDTH), -1e6, np.float32)
    lows = np.ceil(faces.min(axis=1)[:, :2]).astype(int)
    highs = np.floor(faces.max(axis=1)[:, :2]).astype(int) + 1
    for index in np.flatnonzero(shown & (highs > lows).all(axis=1)):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = faces[index].tolist()
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if abs(area) < 1e-9:
            continue
        (left, top), (right, bottom) = lows[index], highs[index]
        x, y = np.arange(left, right) - ax, np.arange(top, bottom)[:, None] - ay
        to_b = x * ((cy - ay) / area) - y * ((cx - ax) / area)
        to_c = y * ((bx - ax) / area) - x * ((by - ay) / area)
        z = az + to_b * (bz - az) + to_c * (cz - az)
        window = np.s_[top:bottom, left:right]
        wins = (to_b >= -1e-9) & (to_c >= -1e-9) & (to_b + to_c <= 1 + 1e-9)
        wins &= z > nearness[window] + 1e-3
        nearness[window][wins], seen[window][wins] = z[wins], index
    return seen, nearness


def _outlines(seen: Array, nearness: Array, facing: Array, owners: Array, camera: _Camera) -> Array:
    """A line is drawn between two parts, along a crease, and where one surface hides another."""
    lines = np.zeros(seen.shape, bool)
    for down, across in ((0, 1), (1, 0)):
        y, x = np.nonzero(seen != np.roll(seen, (down, across), (0, 1)))
        here, there = seen[y, x], seen[y - down, x - across]
        slope = 1 / np.maximum(np.minimum(facing[here, 2], facing[there, 2]), 0.05)
        step = abs(nearness[y, x] - nearness[y - down, x - across])
        drawn = (owners[here] != owners[there]) | (step > 0.3 + 1.5 * slope / camera.px_per_mm)
        drawn |= (facing[here] * facing[there]).sum(axis=1) < np.cos(np.radians(40))
        lines[y[drawn], x[drawn]] = True
        if camera.px_per_mm > 4:
            lines[y[drawn] - down, x[drawn] - across] = True
    return lines


def _font(size_px: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_fredoka_one.font_files["FredokaOne"], size_px * _ZOOM)


def _column_px(labels: Sequence[tuple[str, Point]]) -> float:
    """Return the width that the labels at one side take from the picture."""
    lines = [line for text, _ in labels for line in text.splitlines()]
    return _MARGIN + max((_font(21).getlength(line) + _MARGIN for line in lines), default=0)


def _annotate(draw: ImageDraw.ImageDraw, scene: Scene, camera: _Camera) -> None:
    draw.text((_MARGIN, _MARGIN), scene.title, INK, _font(32))
    for ends in scene.arrows:
        _arrow(draw, *camera.project(np.array(ends))[:, :2])
    for labels, x, anchor in ((scene.left, _MARGIN, "lm"), (scene.right, _WIDTH - _MARGIN, "rm")):
        targets = sorted(
            ((camera.project(at)[:2], text) for text, at in labels), key=lambda t: t[0][1]
        )
        y, pitch = float(_TITLE - 50 * _ZOOM), 84 * _ZOOM
        for place, (target, text) in enumerate(targets):
            lowest = _HEIGHT - 2.4 * _MARGIN - pitch * (len(targets) - 1 - place)
            y = min(max(target[1], y + pitch), lowest)
            align = "left" if anchor == "lm" else "right"
            draw.text((x, y), text, INK, _font(21), anchor, align=align)
            box = draw.textbbox((x, y), text, _font(21), anchor, align=align)
            start = (box[2] + 14, y) if anchor == "lm" else (box[0] - 14, y)
            draw.line([start, tuple(target)], "white", 8)
            draw.line([start, tuple(target)], _LEADER, 4)
            draw.ellipse([*(target - 9), *(target + 9)], _LEADER, "white", 3)


def _arrow(draw: ImageDraw.ImageDraw, tail: Array, tip: Array) -> None:
    along = (tip - tail) / np.linalg.norm(tip - tail)
    side, neck = np.array([-along[1], along[0]]), tip - 44 * along
    half = [(tail, 9), (neck, 9), (neck, 25)]
    corners = [*(p + w * side for p, w in half), tip, *(p - w * side for p, w in reversed(half))]
    draw.polygon([tuple(corner) for corner in corners], _ARROW, "white", 3)
