"""Reads and renders effect recipes. docs/sound.md describes the notation."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assets.tools.sound.measure import gain, loudest, peak
from assets.tools.sound.notation import Line, lines
from assets.tools.sound.synth import Instrument, Wave, echo, tone
from game.view.audio import RATE

_CEILING = -4.0  # Decibels: room is left for the music underneath.
_ECHO_DELAY = 0.11
_ECHO_TAIL = 0.3  # Seconds of echo that are kept after the last stroke ends.
_INAUDIBLE = gain(-42)


class Stroke(NamedTuple):
    start: float
    instrument: Instrument
    pitch: int
    glide: int
    seconds: float
    strength: float


class Effect(NamedTuple):
    level: float  # LUFS at its loudest.
    echo: float
    takes: list[float]  # Semitones by which each take is shifted.
    fanfare: bool
    strokes: list[Stroke]


def _effect(line: Line) -> Effect:
    options = line.options(2, ("level", "echo", "takes", "fanfare"))
    return Effect(
        line.number(options.get("level", "-20"), -50, -6),
        line.number(options.get("echo", "0"), 0, 2),
        [line.number(text, -12, 12) for text in options.get("takes", "0").split(",")],
        "fanfare" in options,
        [],
    )


def _strokes(line: Line, instruments: Mapping[str, Instrument]) -> list[Stroke]:
    start = line.number(line.words[0], 0, 5)
    instrument = line.pick(instruments, line.word(1, "the instrument"), "instrument")
    seconds = line.number(line.word(3, "the length"), 0.005, 5)
    options = line.options(4, ("gain", "every"))
    strength = line.number(options.get("gain", "1"), 0.01, 10)
    every = line.number(options.get("every", "0"), 0, 1)
    strokes = []
    for index, word in enumerate(line.words[2].split(",")):
        first, _, last = word.partition(">")
        pitch = line.pitch(first)
        glide = line.pitch(last) - pitch if last else 0
        strokes.append(Stroke(start + index * every, instrument, pitch, glide, seconds, strength))
    return strokes


def load_bank(path: Path, instruments: Mapping[str, Instrument]) -> dict[str, Effect]:
    bank: dict[str, Effect] = {}
    headings: dict[str, Line] = {}
    name = ""
    for line in lines(path):
        if line.words[0] == "effect":
            name = line.word(1, "the name")
            if name in bank:
                raise line.error(f"effect '{name}' is defined twice")
            bank[name], headings[name] = _effect(line), line
        elif name:
            bank[name].strokes.extend(_strokes(line, instruments))
        else:
            raise line.error("a stroke comes before the first effect")
    for name, effect in bank.items():
        if not effect.strokes:
            raise headings[name].error(f"effect '{name}' has no strokes")
    return bank


def render_take(effect: Effect, shift: float) -> Wave:
    end = max(
        stroke.start + stroke.seconds + stroke.instrument.release for stroke in effect.strokes
    )
    # The spare seconds keep the echo from coming round to the start.
    wave = np.zeros((int(end) + 4) * RATE)
    for stroke in effect.strokes:
        sound = tone(stroke.instrument, stroke.pitch + shift, stroke.seconds, stroke.glide)
        first = round(stroke.start * RATE)
        wave[first : first + len(sound)] += stroke.strength * sound
    if effect.echo:
        wave += effect.echo * echo(wave, _ECHO_DELAY)
    wave = wave[: round((end + _ECHO_TAIL) * RATE)]
    wave = wave[: np.flatnonzero(np.abs(wave) > np.abs(wave).max() * _INAUDIBLE)[-1]]
    fade = len(wave) // 4
    wave[-fade:] *= np.linspace(1, 0, fade)
    return wave * gain(min(effect.level - loudest(wave), _CEILING - peak(wave)))
