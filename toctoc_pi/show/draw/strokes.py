"""A frame as a list of strokes, so that only what differs from the last frame is painted.

Most of a screen stands still, and on a small computer its pixels are most of a frame's time.
"""

from pygame import Rect, Surface

# Where on the screen (left, top, width, height), and a colour, or a sprite and where its corner is.
Stroke = tuple[int, int, int, int, str | Surface, int, int]

_MOST_PATCHES = 150
_MOST_SHARE = 0.7  # of the screen; beyond either it is quicker to paint it whole


class Strokes:
    """Stands in for the screen, and notes what would be put on it."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._screen = self._clip = Rect((0, 0), size)
        self._strokes: list[Stroke] = []

    def get_rect(self) -> Rect:
        return self._screen

    def get_clip(self) -> Rect:
        return self._clip

    def set_clip(self, clip: Rect, /) -> None:
        self._clip = clip

    def blit(self, sprite: Surface, at: tuple[int, int], part: Rect | None = None, /) -> None:
        x, y = at
        left, top, width, height = self._clip.clip(at, part.size if part else sprite.get_size())
        if part:
            x, y = x - part.x, y - part.y
        if width:
            self._strokes.append((left, top, width, height, sprite, x, y))

    def fill(self, colour: str, rect: Rect, /) -> None:
        left, top, width, height = self._clip.clip(rect)
        if width:
            self._strokes.append((left, top, width, height, colour, 0, 0))

    def paint(self, surface: Surface, over: "Strokes | None" = None) -> None:
        """`over` is the frame that the surface holds. The strokes must cover the whole screen."""
        strokes = self._strokes
        rects = [Rect(stroke[:4]) for stroke in strokes]
        for patch in self._patches(over) if over else [self._screen]:
            for n in patch.collidelistall(rects):
                ink, x, y = strokes[n][4:]
                rect = rects[n].clip(patch)
                if isinstance(ink, str):
                    surface.fill(ink, rect)
                else:
                    surface.blit(ink, rect, rect.move(-x, -y))

    def _patches(self, last: "Strokes") -> list[Rect]:
        """Rectangles outside which the two frames are the same."""
        changed = set(self._strokes) ^ set(last._strokes)
        kept, was = ([s for s in each._strokes if s not in changed] for each in (self, last))
        if kept != was:  # some have changed places, above and below each other
            return [self._screen]
        patches: list[Rect] = []
        for stroke in [s for s in (*last._strokes, *self._strokes) if s in changed]:
            patch = Rect(stroke[:4])
            while (n := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(n))
            patches.append(patch)
        share = sum(p.width * p.height for p in patches) / (self._screen.w * self._screen.h)
        return [self._screen] if len(patches) > _MOST_PATCHES or share > _MOST_SHARE else patches
