"""Reads a tune's text into notes. docs/sound.md describes the notation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from assets.tools.sound.notation import Chord, Line, lines
from assets.tools.sound.synth import Instrument
from game.content.files import ContentError

_MODES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10)}
_PART_OPTIONS = ("level", "pan", "echo", "from", "shift", "voice")
_SETTINGS = ("tempo", "beats", "swing", "key", "form")
_STRIKES = {"x": 1.0, "o": 0.5}


class Part(NamedTuple):
    instrument: Instrument
    level: float  # Decibels, measured against the other parts.
    pan: float
    echo: float
    floor: int  # Where its chord tones start, or the pitch of a drum.
    shift: int
    voice: int  # How many voices the tune must have for this part to be heard.


class Note(NamedTuple):
    start: float  # In beats, as is the length.
    length: float
    pitches: tuple[int, ...]
    strength: float = 1.0


class Score(NamedTuple):
    tempo: float
    beats: int  # In a bar.
    swing: float
    scale: frozenset[int]
    bars: list[list[Chord]]  # The chords of a bar share it equally.
    parts: dict[str, Part]
    notes: dict[str, list[Note]]

    @property
    def length(self) -> int:
        return len(self.bars) * self.beats

    @property
    def voices(self) -> int:
        return max(part.voice for part in self.parts.values())

    def chord_at(self, beat: float) -> Chord:
        bar, into = divmod(beat, self.beats)
        chords = self.bars[int(bar)]
        return chords[int(into * len(chords) / self.beats)]


_Bars = list[tuple[Line, list[str]]]
_Section = dict[str, _Bars]  # By part, and "chords".


@dataclass
class _Text:
    settings: dict[str, Line] = field(default_factory=dict)
    parts: dict[str, Part] = field(default_factory=dict)
    sections: dict[str, _Section] = field(default_factory=dict)


def _part(line: Line, instruments: Mapping[str, Instrument]) -> Part:
    options = line.options(3, _PART_OPTIONS)
    return Part(
        line.pick(instruments, line.word(2, "the instrument"), "instrument"),
        line.number(options.get("level", "0"), -40, 10),
        line.number(options.get("pan", "0"), -1, 1),
        line.number(options.get("echo", "0"), 0, 2),
        line.pitch(options.get("from", "C4")),
        int(line.number(options.get("shift", "0"), -24, 24)),
        int(line.number(options.get("voice", "1"), 1, 4)),
    )


def _bars(line: Line, section: _Section) -> _Bars:
    if line.word(1, "the music") == "=":
        return line.pick(section, line.word(2, "the part to double"), "part")
    bars = [bar.split() for bar in " ".join(line.words[1:]).split("|")]
    if not all(bars):
        raise line.error("a bar is empty")
    return [(line, bar) for bar in bars]


def _read(path: Path, instruments: Mapping[str, Instrument]) -> _Text:
    text = _Text()
    section: _Section | None = None
    written: set[str] = set()
    for line in lines(path):
        head = line.words[0]
        if head in _SETTINGS:
            text.settings[head] = line
        elif head == "part":
            text.parts[line.word(1, "the name")] = _part(line, instruments)
        elif head == "section":
            like = line.options(2, ["like"]).get("like")
            section = dict(line.pick(text.sections, like, "section")) if like else {}
            text.sections[line.word(1, "the name")] = section
            written = set()
        elif head != "chords" and head not in text.parts:
            raise line.error(f"unknown part '{head}'")
        elif section is None:
            raise line.error("music comes before the first section")
        else:
            # A part's first line replaces what the section inherited; further lines go on from it.
            section[head] = (section[head] if head in written else []) + _bars(line, section)
            written.add(head)
    return text


def _pitches(line: Line, word: str, part: Part, chord: Chord) -> tuple[int, ...]:
    tones = [pitch for pitch in range(part.floor, part.floor + 36) if pitch % 12 in chord]
    root = part.floor + (chord[0] - part.floor) % 12
    if word in _STRIKES:
        return (part.floor,)
    if word == "c":
        return tuple(tones[: len(chord)])
    if word in tuple("123456"):
        return (tones[int(word) - 1],)
    if word in tuple("rtf"):
        return (root + (chord["rtf".index(word)] - root) % 12,)
    if word == "R":
        return (root + 12,)
    return (line.pitch(word) + part.shift,)


def _notes(score: Score, part: Part, bars: _Bars, first_bar: int) -> list[Note]:
    notes: list[Note] = []
    sounding = False
    for bar, (line, words) in enumerate(bars, first_bar):
        step = score.beats / len(words)
        for index, word in enumerate(words):
            start = bar * score.beats + index * score.beats / len(words)
            if word == ".":
                sounding = False
            elif word != "-":
                pitches = _pitches(line, word, part, score.chord_at(start))
                notes.append(Note(start, step, pitches, _STRIKES.get(word, 1.0)))
                sounding = True
            elif sounding:
                notes[-1] = notes[-1]._replace(length=notes[-1].length + step)
            else:
                raise line.error("'-' has no note to hold")
    return notes


def _append(score: Score, chords: _Bars, section: _Section) -> None:
    first_bar = len(score.bars)
    score.bars.extend([line.chord(word) for word in words] for line, words in chords)
    for name, part in score.parts.items():
        if bars := section.get(name):
            repeats, over = divmod(len(chords), len(bars))
            if over:
                raise bars[-1][0].error(f"{len(bars)} bars do not fit a section of {len(chords)}")
            score.notes[name] += _notes(score, part, bars * repeats, first_bar)


def load_score(path: Path, instruments: Mapping[str, Instrument]) -> Score:
    text = _read(path, instruments)
    for name in _SETTINGS:
        if name not in text.settings:
            raise ContentError(path, 0, f"has no '{name}' line")
    tempo, beats, swing, key, form = (text.settings[name] for name in _SETTINGS)
    tonic = key.chord(key.word(1, "the key note"))[0]
    mode = key.pick(_MODES, key.word(2, "the mode"), "mode")
    score = Score(
        tempo.number(tempo.word(1, "the number"), 40, 240),
        int(beats.number(beats.word(1, "the number"), 2, 7)),
        swing.number(swing.word(1, "the number"), 0, 0.25),
        frozenset((tonic + step) % 12 for step in mode),
        [],
        text.parts,
        {name: [] for name in text.parts},
    )
    for name in form.words[1:]:
        section = form.pick(text.sections, name, "section")
        if "chords" not in section:
            raise form.error(f"section '{name}' has no chords")
        _append(score, section["chords"], section)
    silent = [name for name, notes in score.notes.items() if not notes]
    if silent or not score.notes:
        raise form.error(f"{', '.join(silent) or 'the tune'} never plays a note")
    return score
