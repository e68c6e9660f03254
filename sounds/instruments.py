"""The toy instruments that the effects are played on."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from .audio import Wave, faded, filtered

RATE = 48_000

Random = np.random.Generator
Modes = Sequence[tuple[float, float, float]]  # pitch ratio, strength, share of the ringing time
Formants = Sequence[tuple[float, float, float]]  # centre in Hz, width in Hz, strength

MARIMBA: Modes = ((1, 1, 1), (4, 0.25, 0.25), (9.2, 0.04, 0.1))
MUSIC_BOX: Modes = ((1, 1, 1), (2, 0.2, 0.6), (3, 0.08, 0.35), (5.4, 0.04, 0.15))
PLUCKED: Modes = ((1, 1, 1), (2, 0.8, 0.7), (3, 0.45, 0.45), (4, 0.25, 0.3), (5, 0.1, 0.2))
WOOD: Modes = ((1, 1, 1), (1.58, 0.8, 0.8), (2.45, 0.7, 0.6), (3.7, 0.5, 0.4), (5.9, 0.3, 0.25))
BELL: Modes = ((0.5, 0.3, 1), (1, 1, 1), (1.19, 0.6, 0.8), (2, 0.6, 0.6), (2.67, 0.35, 0.4))


def times(length_s: float) -> Wave:
    return np.arange(round(length_s * RATE), dtype=np.float64) / RATE


def note(name: str) -> float:
    """Return the pitch in Hz of a white key, such as "C5"."""
    semitones = "C D EF G A B".index(name[0]) - 9 + 12 * (int(name[1]) - 4)
    return float(440 * 2 ** (semitones / 12))


def curve(length_s: float, *points: float) -> Wave:
    """Draw a smooth line through evenly spaced points."""
    place = times(length_s) / length_s * (len(points) - 1)
    eased = np.floor(place) + (1 - np.cos(np.pi * (place % 1))) / 2
    return np.asarray(np.interp(eased, np.arange(len(points)), points))


def wobble(length_s: float, hz: float, depth: float | Wave) -> Wave:
    """Return a factor that swings around 1, for a vibrato or a tremolo."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * hz * times(length_s)))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add the waves up, each starting at its time in seconds."""
    placed = [np.pad(wave, (round(at_s * RATE), 0)) for at_s, wave in parts]
    whole = np.zeros(max(map(len, placed)))
    for wave in placed:
        whole[: len(wave)] += wave
    return whole


def struck(modes: Modes, hz: float, ring_s: float, attack_s: float = 0.002) -> Wave:
    """Strike an instrument once. Each of its modes dies away at its own rate."""
    t_s = times(ring_s)
    wave = np.zeros_like(t_s)
    for ratio, strength, share in modes:
        wave += strength * np.sin(2 * np.pi * hz * ratio * t_s) * np.exp(-5 * t_s / ring_s / share)
    return faded(wave, RATE, attack_s, ring_s / 5)


def tune(modes: Modes, notes: str, step_s: float, ring_s: float) -> Wave:
    strikes = (struck(modes, note(name), ring_s) for name in notes.split())
    return mix(*((n * step_s, strike) for n, strike in enumerate(strikes)))


def noise(random: Random, length_s: float, band_hz: tuple[float, float]) -> Wave:
    wave = random.standard_normal(len(times(length_s)))
    for _ in range(2):
        wave = filtered(wave, RATE, "bandpass", band_hz)
    return np.asarray(wave / wave.std())


def tap(random: Random, length_s: float, band_hz: tuple[float, float]) -> Wave:
    return noise(random, length_s, band_hz) * np.exp(-6 * times(length_s) / length_s)


def tone(hz: Wave, strengths: Sequence[float | Wave]) -> Wave:
    """Add up the harmonics of a pitch that may glide, each at its strength."""
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    return np.asarray(sum(a * np.sin(n * phase) for n, a in enumerate(strengths, 1)))


def vowel(hz: Wave, formants: Formants) -> Wave:
    """Each harmonic is as strong as the resonances near it make it, as in a mouth held still."""

    def strength(at_hz: Wave) -> Wave:
        return np.asarray(sum(a / (1 + ((at_hz - f) / width) ** 2) for f, width, a in formants))

    wave = tone(hz, [strength(n * hz) for n in range(1, int(5000 / hz.max()))])
    return np.asarray(wave / wave.std())


def trumpet(name: str, length_s: float) -> Wave:
    """Brass scoops up to its note, and grows brighter as it grows louder."""
    t_s = times(length_s)
    breath = faded(np.exp(-0.6 * t_s), RATE, 0.02, min(0.2, length_s / 3))
    hz = note(name) * (1 - 0.04 * np.exp(-t_s / 0.015)) * wobble(length_s, 6, 0.012 * t_s)
    return tone(hz, [breath ** (1 + n / 3) * 0.68**n for n in range(9)])


def in_a_room(random: Random, wave: Wave, ring_s: float, wet: float) -> Wave:
    """Add echoes that last `ring_s`, and are `wet` times as strong as the wave."""
    echoes = faded(tap(random, ring_s, (200, 4000)), RATE, 0.015, 0.02)
    return mix((0, wave), (0, wet * signal.fftconvolve(wave, echoes / np.linalg.norm(echoes))))
