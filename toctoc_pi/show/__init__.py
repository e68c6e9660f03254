"""Views to pixels and cues to sound. As the only user of pygame, it also reports the keys."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would land in JSON output
os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")  # else KMSDRM's flip returns while pending
os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
