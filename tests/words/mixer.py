"""Sounds as the mixer that plays them decodes them."""

import math
from array import array

import pygame
import pytest

FULL_SCALE = 32_768


def db(sample):
    return 20 * math.log10(max(sample, 0.1) / FULL_SCALE)


def decode(paths, rate):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(rate, -16, 1, allowedchanges=0)
        try:
            return {name: array("h", pygame.mixer.Sound(p).get_raw()) for name, p in paths.items()}
        finally:
            pygame.mixer.quit()
