"""Instruments and the room they play in. Tones are sums of sines, so none of them aliases."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets.tools.sound.notation import Line, lines
from game.view.audio import RATE

Wave = NDArray[np.float64]

_HIGHEST_PARTIAL = 11000  # Hertz.
_VIBRATO_RATE = 5.3
_VIBRATO_ONSET = 0.4  # Seconds: a singer lets a note settle first.
_BEND_TIME = 0.025


class Instrument(NamedTuple):
    """The fields are explained at the top of assets/sound/instruments.txt."""

    partials: tuple[tuple[float, float], ...] = ()  # Each a ratio to the pitch, and a strength.
    attack: float = 0.004
    decay: float = 60.0
    damp: float = 0.0
    release: float = 0.06
    vibrato: float = 0.0
    bend: float = 0.0
    chorus: float = 0.0
    noise: float = 0.0
    width: float = 0.5


def _partials(line: Line, text: str) -> tuple[tuple[float, float], ...]:
    partials = []
    for harmonic, item in enumerate(text.split(","), 1):
        ratio, _, strength = item.rpartition(":")
        partials.append(
            (line.number(ratio, 0.25, 32) if ratio else harmonic, line.number(strength, 0, 1))
        )
    return tuple(partials)


def load_instruments(path: Path) -> dict[str, Instrument]:
    instruments = {}
    for line in lines(path):
        options = line.options(1, Instrument._fields)
        partials = _partials(line, options.pop("partials")) if "partials" in options else ()
        numbers = {name: line.number(text, 0.001, 60) for name, text in options.items()}
        if not partials and "noise" not in numbers:
            raise line.error("an instrument needs partials or noise")
        instruments[line.words[0]] = Instrument(partials, **numbers)
    return instruments


def hertz(pitch: Wave) -> Wave:
    return 440 * 2 ** ((pitch - 69) / 12)


def _rumble(count: int, bandwidth: float, seed: int) -> Wave:
    """Low noise of unit power. Multiplied by a sine, it is a band around that sine's pitch."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(count))
    spectrum *= np.exp(-((np.fft.rfftfreq(count, 1 / RATE) / bandwidth) ** 2))
    noise = np.fft.irfft(spectrum, count)
    return noise / float(np.sqrt(np.mean(noise**2)))


def tone(instrument: Instrument, pitch: float, seconds: float, glide: float = 0.0) -> Wave:
    """One note and its release. It slides by `glide` semitones while it is held."""
    time = np.arange(round((seconds + instrument.release) * RATE), dtype=np.float64) / RATE
    wobble = np.sin(2 * np.pi * _VIBRATO_RATE * time) * np.minimum(time / _VIBRATO_ONSET, 1) ** 2
    frequency = hertz(
        pitch
        + glide * np.minimum(time / seconds, 1)
        + instrument.bend * np.exp(-time / _BEND_TIME)
        + instrument.vibrato * wobble
    )
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    wave = np.zeros_like(time)
    for ratio, strength in instrument.partials:
        if strength and ratio * frequency.max() < _HIGHEST_PARTIAL:
            partial = np.sin(ratio * phase)
            if instrument.chorus:
                partial += 0.5 * np.sin(ratio * phase * 2 ** (instrument.chorus / 12) + ratio)
            wave += strength * partial * np.exp(-time * ratio**instrument.damp / instrument.decay)
    if instrument.noise:
        band = _rumble(len(time), instrument.width * frequency.mean(), round(pitch + seconds * 999))
        wave += instrument.noise * band * np.sin(phase) * np.exp(-time / instrument.decay)
    rise = np.sin(np.pi / 2 * np.minimum(time / instrument.attack, 1)) ** 2
    fall = np.clip(1 - (time - seconds) / instrument.release, 0, 1) ** 2
    wave *= rise * fall
    return wave


def _room(delay: float, side: int) -> Wave:
    """One ear's answer to a click: echoes from left and right by turns, then a soft hall."""
    time = np.arange(round(max(2.0, 4.1 * delay) * RATE)) / RATE
    response = np.random.default_rng(side).standard_normal(len(time))
    response *= np.exp(-time / 0.28) * np.clip((time - 0.015) / 0.03, 0, 1)
    response *= 0.75 / np.sqrt(np.sum(response**2))
    for repeat in range(1, 5):
        response[round(repeat * delay * RATE)] += 0.45**repeat * (
            1.5 if repeat % 2 == side else 0.5
        )
    return np.asarray(response)


def echo(wave: Wave, delay: float, side: int = 0) -> Wave:
    """The echo alone. What would ring past the end comes round to the start, as in a loop."""
    count = len(wave)
    frequency = np.fft.rfftfreq(count, 1 / RATE)
    # An echo of the bass is mud, and one of the treble is hiss.
    colour = frequency**2 / (frequency**2 + 250**2) / (1 + (frequency / 3800) ** 2)
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(_room(delay, side), count) * colour, count)
