"""The committed Ogg files, decoded and measured."""

import json
from functools import cache

import numpy as np
import pytest
import soundfile

from assets.tools.sound import mix
from assets.tools.sound.build import BANKS, EFFECTS, INSTRUMENTS, TUNES, build, sources
from assets.tools.sound.effects import load_bank
from assets.tools.sound.measure import gain, loudest, loudness, peak, seam
from assets.tools.sound.score import load_score
from assets.tools.sound.synth import load_instruments
from assets.tools.stamps import is_fresh
from game.content.files import ASSETS
from game.content.library import Library
from game.view.audio import INDEX, RATE

BUILT = json.loads((ASSETS / INDEX).read_bytes())
TRACKS = [(tune, file) for tune, entry in BUILT["tunes"].items() for file in entry["files"]]
LANTERN_MOTIF = [3, 2, 5, -2]  # Semitones from note to note.
CLICK = 0.5


@cache
def score_of(tune):
    return load_score(TUNES[tune], load_instruments(INSTRUMENTS))


def pitched(score):
    """The notes of each part that is not a drum, which has but one pitch."""
    parts = score.notes.items()
    return {name: notes for name, notes in parts if len({note.pitches for note in notes}) > 1}


@pytest.mark.parametrize("name", [EFFECTS, *TUNES])
def test_built_sound_is_fresh(name):
    assert is_fresh(f"sound-{name}", sources(name)), "run `make assets`"


def test_the_index_lists_every_file_and_every_place():
    listed = {*BUILT["banks"], *(file for _, file in TRACKS)}
    assert listed == {path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.ogg")}
    library = Library()
    played = {library.stage(place).music for place in library.stage_files}
    assert set(BUILT["tunes"]) == {"title", "island", "storehouse", "festival", *played}
    assert len(BUILT["tunes"]["island"]["files"]) == 4


@pytest.mark.parametrize(("tune", "file"), TRACKS)
def test_a_track_is_long_even_unclipped_and_seamless(tune, file):
    wave, rate = soundfile.read(ASSETS / file)
    assert len(wave) / rate == BUILT["tunes"][tune]["seconds"] >= 40
    assert (ASSETS / file).stat().st_size < 360_000
    assert peak(wave) < -2
    assert seam(wave) < CLICK
    for quarter in np.array_split(wave, 4):
        assert loudness(quarter) == pytest.approx(mix.LOUDNESS, abs=1.5)


def test_the_measures_notice_faults():
    sine = np.sin(2 * np.pi * 1000 * np.arange(10 * RATE) / RATE)
    # BS.1770's own calibration: this sine at full scale on both channels reads 0 LUFS.
    assert loudness(sine) == pytest.approx(0, abs=0.4)
    assert peak(sine * gain(-6)) == pytest.approx(-6)
    wave, _ = soundfile.read(ASSETS / "built/music/title.ogg")
    assert seam(wave[: len(wave) // 2 + RATE // 10]) > CLICK


@pytest.mark.parametrize("tune", TUNES)
def test_notes_are_in_key_and_consonant_on_strong_beats(tune):
    score = score_of(tune)
    notes = [note for part in pitched(score).values() for note in part]
    assert {pitch % 12 for note in notes for pitch in note.pitches} <= score.scale
    for beat in range(0, score.length, {2: 1, 3: 3, 4: 2}[score.beats]):
        held = [note for note in notes if note.start <= beat < note.start + note.length - 1e-6]
        pitches = {pitch for note in held for pitch in note.pitches}
        where = f"bar {beat // score.beats + 1}"
        assert {pitch % 12 for pitch in pitches} <= set(score.chord_at(beat)), where
        assert not any(high - low in (1, 13) for high in pitches for low in pitches), where


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_has_the_motif_a_bass_and_percussion_from_its_first_voice(tune):
    score = score_of(tune)
    first = {name for name, part in score.parts.items() if part.voice == 1}
    assert {"lead", "bass"} <= first
    assert first - set(pitched(score))
    steps = np.diff([note.pitches[0] for note in score.notes["lead"]]).tolist()
    assert any(steps[at : at + 4] == LANTERN_MOTIF for at in range(len(steps)))


@pytest.mark.parametrize("tune", TUNES)
def test_the_written_melody_is_in_the_file_and_in_tune(tune):
    score = score_of(tune)
    wave, _ = soundfile.read(ASSETS / BUILT["tunes"][tune]["files"][-1])
    beat = len(wave) / score.length
    notes = [note for note in score.notes["lead"] if note.length >= 1 and note.start % 1 == 0]
    heard = 0
    for note in notes:
        first = round(note.start * beat) + RATE // 20
        window = wave[first : first + RATE // 4].mean(axis=1) * np.hanning(RATE // 4)
        by_hertz = np.abs(np.fft.rfft(window, RATE))
        written = 440 * 2 ** ((note.pitches[0] - 69) / 12)
        # The strongest tone from a fifth below to a fifth above should be the melody's.
        low, high = round(written / 1.5), round(written * 1.5)
        heard += abs((low + by_hertz[low:high].argmax()) / written - 1) < 0.012
    assert heard / len(notes) > 0.9


def test_effects_are_small_enough_to_come_in_the_first_moments():
    assert 0 < sum(path.stat().st_size for path in BANKS) < 250_000


@pytest.mark.parametrize("path", BANKS, ids=lambda path: path.stem)
def test_effects_are_at_their_levels_and_start_and_end_cleanly(path):
    file = f"built/effects/{path.stem}.ogg"
    wave, _ = soundfile.read(ASSETS / file)
    for name, effect in load_bank(path, load_instruments(INSTRUMENTS)).items():
        assert sum(name in cuts for cuts in BUILT["banks"].values()) == 1
        for first, last in BUILT["banks"][file][name]:
            take = wave[first:last]
            assert peak(take) < -3, name
            assert loudest(take) == pytest.approx(effect.level, abs=1.5), name
            assert max(abs(take[0]), abs(take[-1])) < 0.02, name


def test_building_again_gives_the_same_sound(tmp_path, soak):
    for name in [EFFECTS, *TUNES] if soak else [EFFECTS]:
        build(name, tmp_path)
    assert json.loads((tmp_path / INDEX).read_bytes())["banks"] == BUILT["banks"]
    for path in tmp_path.rglob("*.ogg"):
        new, old = soundfile.read(path)[0], soundfile.read(ASSETS / path.relative_to(tmp_path))[0]
        assert np.std(new - old) < 0.2 * np.std(old)
