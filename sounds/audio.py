"""Effects and voices are measured, trimmed and levelled by the same functions."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

Wave = NDArray[np.float64]

CEILING_DB = -2.5  # leaves room for the overshoot of Vorbis and of resampling
FRAME_S = 0.05
SPEECH_GATE_DB = -20  # frames this far below the loudest are pauses


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def envelope(wave: Wave, rate: int, window_s: float) -> Wave:
    """Return the RMS around each sample."""
    power = ndimage.uniform_filter1d(wave**2, round(window_s * rate), mode="constant")
    return np.asarray(np.sqrt(np.maximum(power, 0)))


def speech_level(wave: Wave, rate: int) -> float:
    """Return the RMS of a voice while it speaks."""
    levels = envelope(wave, rate, FRAME_S)
    speaking = levels[levels > levels.max() * gain(SPEECH_GATE_DB)]
    return float(np.sqrt(np.mean(speaking**2)))


def filtered(wave: Wave, rate: int, kind: str, hz: float | tuple[float, float]) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, hz, kind, fs=rate, output="sos"), wave))


def limited(wave: Wave, rate: int, ceiling_db: float = CEILING_DB) -> Wave:
    """Turn the wave down smoothly around any peak that would pass the ceiling."""
    span = round(0.005 * rate) | 1
    allowed = gain(ceiling_db) / np.maximum(np.abs(wave), gain(ceiling_db))
    smooth = ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, span), span)
    return np.asarray(wave * smooth)


def faded(wave: Wave, rate: int, in_s: float, out_s: float) -> Wave:
    t_s = np.arange(len(wave)) / rate
    rise = np.clip(t_s / in_s, 0, 1) if in_s else 1
    return np.asarray(wave * rise * np.clip(t_s[::-1] / out_s, 0, 1))


def trimmed(wave: Wave, rate: int) -> Wave:
    """Cut the silence at either end, but keep the faint start of an F or a TH."""
    levels = envelope(wave, rate, 0.01)
    first = np.flatnonzero(levels > levels.max() * gain(-42))[0]
    last = np.flatnonzero(levels > levels.max() * gain(-38))[-1]
    kept = wave[max(0, first - round(0.015 * rate)) : last + round(0.04 * rate)]
    return faded(kept, rate, 0.005, 0.03)
