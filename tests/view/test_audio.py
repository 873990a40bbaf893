import json
import subprocess
import sys
from unittest.mock import patch

import numpy as np
import pygame
import pytest
import soundfile

from game.content.files import ASSETS
from game.view.audio import DUCKED, FADE_TICKS, INDEX, Audio

BANKS = json.loads((ASSETS / INDEX).read_bytes())["banks"]
CHANGE = 2 * FADE_TICKS + 6


class Files:
    """The real files, but for those that a test withholds or replaces."""

    def __init__(self):
        self.instead = {}
        self.asked = []

    def __call__(self, name):
        self.asked.append(name)
        return self.instead.get(name, ASSETS / name)


@pytest.fixture
def files():
    pygame.mixer.quit()
    yield Files()
    pygame.mixer.quit()


@pytest.fixture
def audio(files):
    return Audio(files)


@pytest.fixture
def starts(monkeypatch):
    """The place in its track at which each stream was started."""
    places = []
    play = pygame.mixer.music.play

    def spy(loops, start):
        assert loops == -1
        places.append(start)
        play(loops, start)

    monkeypatch.setattr(pygame.mixer.music, "play", spy)
    return places


def run(audio, ticks=CHANGE):
    """The music's volume on each tick. `get_volume` can deadlock, just as `pause` can."""
    music, volumes = pygame.mixer.music, []
    with patch.object(music, "set_volume", wraps=music.set_volume) as set_volume:
        for _ in range(ticks):
            audio.update()
            volumes.append(set_volume.call_args.args[0] if set_volume.called else 0)
    return volumes


def ringing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_the_first_frame_waits_for_no_device_and_no_file(audio, files):
    audio.set_volumes(1, 1)
    audio.music("title")
    audio.update()
    assert pygame.mixer.get_init() is None
    assert files.asked == []


def test_tunes_fade_out_and_then_in(audio):
    audio.music("title")
    run(audio)
    audio.music("orchard")
    volumes = run(audio)
    assert min(volumes) == 0
    assert volumes[-1] == 1
    assert np.abs(np.diff([1, *volumes])).max() < 0.06
    assert audio.playing.tune == "orchard"
    assert pygame.mixer.music.get_busy()


def test_asking_for_the_tune_that_plays_does_nothing(audio, starts):
    audio.music("title")
    run(audio)
    audio.music("title", voices=2)
    assert set(run(audio)) == {1}
    assert starts == [0]


@pytest.mark.parametrize("name", ["", "no-such-tune"])
def test_silence(audio, name):
    audio.music("title")
    run(audio)
    audio.music(name)
    run(audio)
    assert audio.playing is None
    assert not pygame.mixer.music.get_busy()


def test_a_tune_starts_when_its_file_arrives(audio, files):
    files.instead["built/music/title.ogg"] = None
    audio.music("title")
    run(audio)
    assert audio.playing is None
    files.instead.clear()
    run(audio)
    assert audio.playing.tune == "title"


def test_the_island_plays_on_until_its_next_voice_arrives(audio, files):
    files.instead["built/music/island-2.ogg"] = None
    audio.music("island", 1)
    run(audio)
    audio.music("island", 2)
    assert set(run(audio)) == {1}
    files.instead.clear()
    run(audio)
    assert audio.playing.file.endswith("island-2.ogg")


def test_only_the_island_keeps_its_place(audio, starts, monkeypatch):
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 40_000)
    for tune, voices in [("island", 1), ("island", 2), ("tower", 4), ("island", 9), ("tower", 4)]:
        audio.music(tune, voices)
        run(audio)
    assert starts == [0, 40, 0, 20, 0]  # The island's tune is a minute long.


def test_broken_files_are_tried_once_and_spoil_nothing_else(audio, files, tmp_path):
    broken = ["built/music/title.ogg", "built/effects/moves.ogg"]
    (tmp_path / "page.ogg").write_text("<h1>Not found</h1>")
    files.instead = dict.fromkeys(broken, tmp_path / "page.ogg")
    audio.music("title")
    run(audio)
    audio.play("jump")
    assert (audio.playing, ringing()) == (None, [])
    assert [files.asked.count(name) for name in broken] == [1, 1]
    audio.music("tower")
    run(audio)
    assert audio.playing.tune == "tower"


def test_no_sound_device_is_silent_play(audio, files, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    audio.music("title")
    audio.play("jump")
    audio.pause()
    audio.resume()
    run(audio)
    assert audio.playing is None
    assert files.asked == [INDEX]


def test_every_take_is_cut_from_its_place_in_the_bank(audio):
    pygame.mixer.init(44100)  # As `pygame.init()` would have.
    for bank, cuts in BANKS.items():
        wave, _ = soundfile.read(ASSETS / bank)
        for name, spans in cuts.items():
            for first, last in [*spans, spans[0]]:
                audio.play(name)
                # A short effect may be over already, but a take that has played is last in turn.
                played = pygame.sndarray.array(audio._effects._takes[name][-1])[:, 0] / 32768
                assert np.abs(played - wave[first:last]).max() < 0.001, name
                audio.update()


def test_unknown_and_repeated_effects_are_ignored(audio):
    for name in ["no-such-effect", "bell", "bell"]:
        audio.play(name)
    assert len(ringing()) == 1


def test_a_fanfare_is_heard_over_a_crowd_and_ducks_the_music(audio):
    audio.music("title")
    for _ in range(CHANGE):
        audio.play("bell")
        audio.update()
    audio.play("goal")
    assert max(sound.get_length() for sound in ringing()) > 2
    volumes = run(audio, 240)
    assert (volumes[10], volumes[-1]) == (DUCKED, 1)


def test_volumes(audio):
    audio.set_volumes(0.5, 0.5)
    audio.music("title")
    assert run(audio)[-1] == 0.25
    audio.play("bell")
    assert ringing()[0].get_volume() == 0.25


def test_muted_sound_is_neither_fetched_nor_played(audio, files):
    audio.set_volumes(0, 0)
    audio.music("title")
    run(audio)
    audio.play("bell")
    assert ringing() == []
    assert not any("music" in name for name in files.asked)


def test_pause_holds_the_music_until_resume(audio, starts):
    audio.music("title")
    run(audio)
    audio.pause()
    run(audio)
    assert not pygame.mixer.music.get_busy()
    audio.resume()
    assert pygame.mixer.music.get_busy()
    assert starts == [0]


AN_EFFECT_ENDS_MEANWHILE = """
import sys, time
from game.content.files import ASSETS
from game.view.audio import Audio

audio = Audio(lambda name: ASSETS / name)
sys.setswitchinterval(60)  # The mixer's thread gets the interpreter only when a call gives it up.
for action in (audio.pause, audio.resume):
    audio.play("jump")
    end = time.monotonic() + 0.6
    while time.monotonic() < end:
        pass
    action()
    audio.update()
"""


def test_pausing_and_resuming_as_an_effect_ends_does_not_freeze_the_game():
    command = [sys.executable, "-c", AN_EFFECT_ENDS_MEANWHILE]
    assert subprocess.run(command, cwd=ASSETS.parent, timeout=30).returncode == 0
