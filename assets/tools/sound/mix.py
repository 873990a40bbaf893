"""Plays a score into a stereo loop."""

from functools import cache

import numpy as np

from assets.tools.sound.measure import gain, loudness
from assets.tools.sound.score import Note, Part, Score
from assets.tools.sound.synth import Wave, echo, tone
from game.view.audio import RATE

LOUDNESS = -17.0  # LUFS, for every tune.
_LEGATO = 0.92  # The share of its length for which a note is held.
_LEAD_IN = 0.04  # Seconds. The loop's ends meet just before the downbeat, whose attack masks them.


def seconds(score: Score) -> float:
    """To the tenth, which bends the tempo by a hair and keeps the Fourier transforms quick."""
    return round(score.length * 60 / score.tempo, 1)


def _swung(beat: float, swing: float) -> float:
    whole, fraction = divmod(beat, 1)
    return whole + float(np.interp(fraction, (0, 0.5, 1), (0, 0.5 + swing, 1)))


def _accent(beat: float, beats: int) -> float:
    if beat % beats == 0:
        return 1.0
    return 0.9 if beat % 1 == 0 else 0.78


def _play(score: Score, part: Part, notes: list[Note]) -> Wave:
    wave = np.zeros(round(seconds(score) * RATE))
    beat = seconds(score) / score.length
    cached_tone = cache(tone)
    touch = np.random.default_rng(len(notes))
    for note in notes:
        start = _swung(note.start, score.swing) * beat
        held = (_swung(note.start + note.length, score.swing) * beat - start) * _LEGATO
        strength = note.strength * _accent(note.start, score.beats) * touch.uniform(0.9, 1.0)
        for string, pitch in enumerate(note.pitches):
            sound = cached_tone(part.instrument, pitch, round(held, 3))
            # Chords are strummed, 8 ms a string, and the last notes ring on over the first.
            first = round((_LEAD_IN + start + 0.008 * string) * RATE)
            wave[(first + np.arange(len(sound))) % len(wave)] += strength * sound
    return wave * gain(part.level - loudness(wave))


def render(score: Score) -> list[Wave]:
    """A loop for each number of voices, from one up."""
    count = round(seconds(score) * RATE)
    delay = (1.0 if score.swing or score.beats != 4 else 0.75) * seconds(score) / score.length
    dry = np.zeros((count, 2))
    sent = np.zeros(count)
    loops = []
    for voice in range(1, score.voices + 1):
        for name, part in score.parts.items():
            if part.voice == voice:
                wave = _play(score, part, score.notes[name])
                dry += wave[:, None] * np.sqrt([1 - part.pan, 1 + part.pan])
                sent += wave * part.echo
        loop = dry + np.stack([echo(sent, delay, side) for side in (0, 1)], axis=1)
        loops.append(loop * gain(LOUDNESS - loudness(loop)))
    return loops
