"""Measurements of a wave: the mix is set by them, and the built files are judged by them."""

import numpy as np

from assets.tools.sound.synth import Wave
from game.view.audio import RATE

_HOP = RATE // 100


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(wave: Wave) -> float:
    """In decibels under full scale."""
    return float(20 * np.log10(np.abs(wave).max()))


def _powers(wave: Wave, seconds: float) -> Wave:
    """The power in each window, weighted as the ear hears (close to the K curve of BS.1770)."""
    channels = wave.reshape(len(wave), -1)
    count = (len(wave) // RATE + 2) * RATE
    square = np.fft.rfftfreq(count, 1 / RATE) ** 2
    weight = square / (square + 38**2) * np.sqrt(1 + 1.51 * square**2 / (square**2 + 1680**4))
    heard = np.fft.irfft(np.fft.rfft(channels, count, axis=0) * weight[:, None], axis=0)
    # A mono wave is played on both speakers.
    hops = 2 * (heard**2).reshape(count // _HOP, -1).mean(axis=1)
    width = round(seconds * RATE / _HOP)
    return np.asarray(np.convolve(hops, np.full(width, 1 / width)), dtype=np.float64)


def _decibels(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def loudness(wave: Wave) -> float:
    """In LUFS, over the whole wave but for its rests."""
    powers = _powers(wave, 0.4)
    return _decibels(powers[powers > powers.mean() / 10].mean())


def loudest(wave: Wave) -> float:
    """In LUFS, over the loudest tenth of a second: the measure of a short effect."""
    return _decibels(_powers(wave, 0.1).max())


def seam(wave: Wave) -> float:
    """How sharply a loop kinks where its ends meet, as a share of its sharpest kinks elsewhere."""
    joined = np.concatenate([wave[-2:], wave[:2]])
    elsewhere = np.quantile(np.abs(np.diff(wave, 2, axis=0)), 0.999)
    return float(np.abs(np.diff(joined, 2, axis=0)).max() / elsewhere)
