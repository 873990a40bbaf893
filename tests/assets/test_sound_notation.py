import numpy as np
import pytest

from assets.tools.sound import mix
from assets.tools.sound.effects import load_bank
from assets.tools.sound.measure import loudness
from assets.tools.sound.score import load_score
from assets.tools.sound.synth import Instrument, load_instruments
from game.content.files import ContentError
from game.view.audio import RATE

INSTRUMENTS = {"sine": Instrument(((1, 1),), release=0.5)}
HEAD = "tempo 120\nbeats 4\nswing 0\nkey C major\nform A\npart lead sine from=C4\n"
TUNE = HEAD + "section A\nchords C | Am G\n"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "sound.txt"
        path.write_bytes(text.replace("\n", " \r\n").encode("utf-8-sig"))
        return path

    return save


def played(path):
    return [note[:3] for note in load_score(path, INSTRUMENTS).notes["lead"]]


def test_words_share_a_bar_and_notes_are_held_across_it(saved):
    assert played(saved(TUNE + "lead C4 . F#4 Bb4 | - .")) == [
        (0, 1, (60,)),
        (2, 1, (66,)),
        (3, 3, (70,)),
    ]


def test_a_short_pattern_repeats_and_follows_the_chords(saved):
    pitches = [pitches for _, _, pitches in played(saved(TUNE + "lead r 2 c f"))]
    assert pitches == [(60,), (64,), (60, 64, 67), (67,), (69,), (64,), (62, 67, 71), (74,)]


def test_a_section_inherits_what_it_does_not_replace(saved):
    text = TUNE.replace("form A", "form A B") + "lead r\nsection B like=A\nchords F\nchords G"
    assert [pitches[0] for _, _, pitches in played(saved(text))] == [60, 69, 65, 67]


def test_the_last_note_rings_on_over_the_start(saved):
    (loop,) = mix.render(load_score(saved(TUNE + "lead . | . . . A4"), INSTRUMENTS))
    assert loop.shape == (4 * RATE, 2)
    assert loudness(loop) == pytest.approx(mix.LOUDNESS)
    assert np.abs(loop[: RATE // 10]).max() > 0.05
    assert np.abs(loop[RATE : 3 * RATE]).max() < 1e-6


@pytest.mark.parametrize(
    ("load", "text", "line", "cause"),
    [
        (load_score, TUNE + "lead H4", 9, "'H4' is not a note"),
        (load_score, TUNE + "lead C", 9, "unknown octave"),
        (load_score, TUNE + "lead . -", 9, "no note to hold"),
        (load_score, TUNE + "lead r | r | r", 9, "3 bars do not fit a section of 2"),
        (load_score, TUNE + "lead r | | r", 9, "a bar is empty"),
        (load_score, TUNE + "tuba r", 9, "unknown part 'tuba'"),
        (load_score, TUNE + "chords Cdim", 9, "unknown kind of chord 'dim'"),
        (load_score, TUNE + "tempo nan", 9, "not between 40 and 240"),
        (load_score, TUNE + "part bass", 9, "the instrument is missing"),
        (load_score, TUNE + "lead .", 5, "lead never plays"),
        (load_score, HEAD + "lead r", 7, "before the first section"),
        (load_score, HEAD, 5, "unknown section 'A'"),
        (load_score, "", 0, "no 'tempo' line"),
        (load_bank, "0 sine C4 .1", 1, "before the first effect"),
        (load_bank, "effect hum", 1, "no strokes"),
        (load_bank, "effect hum\neffect hum", 2, "defined twice"),
        (load_bank, "effect hum\n0 sine C4 long", 2, "'long' is not a number"),
        (load_bank, "effect hum\n0 kazoo C4 .1", 2, "unknown instrument 'kazoo'"),
        (lambda path, _: load_instruments(path), "hum warmth=1", 1, "unknown option 'warmth'"),
        (lambda path, _: load_instruments(path), "hum decay=1", 1, "partials or noise"),
    ],
)
def test_mistakes_are_named_with_their_line(saved, load, text, line, cause):
    with pytest.raises(ContentError, match=cause) as error:
        load(saved(text), INSTRUMENTS)
    assert error.value.line == line
