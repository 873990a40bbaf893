"""Plays effects and music. Whatever is missing, late or broken, the game goes on in silence."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from game.units import TICKS_A_SECOND

Fetch = Callable[[str], Path | None]

RATE = 32000  # The files' own rate, so that loading a bank never resamples it.
INDEX = "built/sound.json"
FADE_TICKS = 24
DUCKED = 0.25  # The music's share of its volume under a fanfare.
_DUCK_STEP = 0.15
_FORMAT = (RATE, -16, 2)  # Signed 16-bit stereo.
_FRAME_BYTES = 4
_CHANNELS = 12


class Track(NamedTuple):
    """One file of a tune. A tune that gains voices has a track for each number of them."""

    tune: str
    file: str
    seconds: float
    layered: bool


def _towards(value: float, target: float, step: float) -> float:
    return min(value + step, target) if value < target else max(value - step, target)


def _loudness(setting: float) -> float:
    """Squared, as the ear hears little change over the top half of a linear scale."""
    return min(max(setting, 0.0), 1.0) ** 2


def _hold_effects() -> None:
    """Make sure that no effect is ending, which must come before the music's `pause` or `unpause`.

    Those two wait for the mixer's lock and keep the interpreter's, while the end of an effect takes
    the same locks in the other order. Together they would freeze the game for good.
    """
    pygame.mixer.pause()
    pygame.mixer.music.set_volume(0.0)  # This one lets go of the interpreter as it waits.


class _Effects:
    """Effects come several to a file, a bank, which is decoded once and cut up."""

    def __init__(self, fetch: Fetch, banks: dict[str, dict[str, list[list[int]]]]) -> None:
        self._fetch = fetch
        self._unloaded = dict(banks)
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def load_one(self) -> None:
        """A bank a tick, so that no frame pays for them all, nor for asking after them all."""
        bank = next(iter(self._unloaded), None)
        if bank and not self._load(bank):
            self._unloaded[bank] = self._unloaded.pop(bank)  # To the back of the queue.

    def next_take(self, name: str) -> pygame.mixer.Sound | None:
        """An effect's takes come in turn, so that footsteps do not sound like a machine."""
        for bank in [bank for bank, cuts in self._unloaded.items() if name in cuts]:
            self._load(bank)
        takes = self._takes.get(name)
        if not takes:
            return None
        takes.append(takes.pop(0))
        return takes[-1]

    def _load(self, bank: str) -> bool:
        path = self._fetch(bank)
        if path is None:
            return False
        cuts = self._unloaded.pop(bank)
        try:
            samples = pygame.mixer.Sound(path).get_raw()
        except (pygame.error, OSError):
            return True
        for name, spans in cuts.items():
            self._takes[name] = [
                pygame.mixer.Sound(buffer=samples[first * _FRAME_BYTES : last * _FRAME_BYTES])
                for first, last in spans
            ]
        return True


class _Music:
    """There is one stream, so a change fades the old track out and then the new one in."""

    def __init__(self, fetch: Fetch) -> None:
        self.track: Track | None = None
        self.fade = 0.0
        self._fetch = fetch
        self._broken: set[Track] = set()
        # Where each layered tune last started or stopped, in seconds.
        self._places: dict[str, float] = {}

    def follow(self, wanted: Track | None) -> None:
        if wanted == self.track:
            self.fade = _towards(self.fade, 1.0, 1 / FADE_TICKS)
            return
        path = self._fetch(wanted.file) if wanted and wanted not in self._broken else None
        if wanted and self.track and wanted.tune == self.track.tune and path is None:
            # Fewer voices are better than none while the fuller track downloads.
            self.fade = _towards(self.fade, 1.0, 1 / FADE_TICKS)
        elif self.fade > 0.0:
            self.fade = _towards(self.fade, 0.0, 1 / FADE_TICKS)
        else:
            self._stop()
            if wanted and path:
                self._start(wanted, path)

    def _stop(self) -> None:
        if self.track is None:
            return
        if self.track.layered:
            played = max(pygame.mixer.music.get_pos(), 0) / 1000
            place = self._places.get(self.track.tune, 0.0) + played
            self._places[self.track.tune] = place % self.track.seconds
        pygame.mixer.music.stop()
        self.track = None

    def _start(self, track: Track, path: Path) -> None:
        try:
            pygame.mixer.music.load(path)
            pygame.mixer.music.set_volume(0.0)
            pygame.mixer.music.play(loops=-1, start=self._places.get(track.tune, 0.0))
        except (pygame.error, OSError):
            self._broken.add(track)
        else:
            self.track = track


class Audio:
    """`fetch` gives the path of a file under assets/, or None while it is still downloading.

    The size of the mixer's buffer is the host's choice, made with `pygame.mixer.pre_init`.
    """

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._music = _Music(fetch)
        self._effects: _Effects | None = None  # None until the mixer is open.
        self._tracks: dict[str, list[Track]] = {}
        self._fanfares: list[str] = []
        self._failed = False
        self._paused = False
        self._ticks = 0
        self._wanted = ("", 1)
        self._just_played: set[str] = set()
        self._music_volume = 1.0
        self._effects_volume = 1.0
        self._duck = 1.0
        self._duck_until = 0

    @property
    def playing(self) -> Track | None:
        """The track in the stream, which lags behind `music()` by a fade or a download."""
        return self._music.track

    @property
    def steady(self) -> bool:
        """The music needs no more ticks: none is awaited, fading or ducked."""
        track = self._music.track
        full = track is None or self._music.fade == self._duck == 1.0
        return self._paused or (full and track == self._wanted_track())

    def play(self, effect: str) -> None:
        """Unknown names are ignored, and so is an effect already started on this tick."""
        if effect in self._just_played or not self._effects_volume:
            return
        effects = self._open()
        sound = effects.next_take(effect) if effects else None
        if sound is None:
            return
        self._just_played.add(effect)
        sound.set_volume(self._effects_volume)
        if effect in self._fanfares:
            self._duck_until = self._ticks + int(sound.get_length() * TICKS_A_SECOND * 0.7)
            pygame.mixer.Channel(0).play(sound)
        else:
            sound.play()

    def music(self, tune: str, voices: int = 4) -> None:
        """Fade to this tune, unless it is the one playing. "" or an unknown name is silence."""
        self._wanted = (tune, voices)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1. With the music at 0, none is downloaded or decoded."""
        self._music_volume = _loudness(music)
        self._effects_volume = _loudness(effects)

    def pause(self) -> None:
        """Hold the music and any ringing effects. New effects still play."""
        self._paused = True
        if self._effects:
            _hold_effects()
            pygame.mixer.music.pause()

    def resume(self) -> None:
        if self._paused and self._effects:
            _hold_effects()
            pygame.mixer.music.unpause()
            pygame.mixer.unpause()
        self._paused = False

    def update(self) -> None:
        """Call on every tick."""
        self._just_played.clear()
        self._ticks += 1
        # The first tick belongs to the first frame, which must not wait for a sound device.
        if self._ticks == 1 or self._paused:
            return
        if self._effects is None:
            self._open()  # Slow enough to get a tick of its own.
            return
        self._effects.load_one()
        self._music.follow(self._wanted_track())
        if self._ticks < self._duck_until:
            self._duck = _towards(self._duck, DUCKED, _DUCK_STEP)
        else:
            self._duck = _towards(self._duck, 1.0, 1 / TICKS_A_SECOND)
        pygame.mixer.music.set_volume(self._music_volume * self._music.fade * self._duck)

    def _wanted_track(self) -> Track | None:
        tune, voices = self._wanted
        tracks = self._tracks.get(tune)
        if not tracks or not self._music_volume:
            return None
        return tracks[min(max(voices, 1), len(tracks)) - 1]

    def _open(self) -> _Effects | None:
        """Open the mixer if that has not been tried, and give the effects if it is open."""
        if self._effects or self._failed:
            return self._effects
        path = self._fetch(INDEX)
        if path is None:
            return None
        try:
            index = json.loads(path.read_bytes())
            if pygame.mixer.get_init() not in (None, _FORMAT):
                pygame.mixer.quit()  # `pygame.init()` has opened it, in a format of its own.
            pygame.mixer.init(*_FORMAT, allowedchanges=0)
        # A pygame built without a mixer raises NotImplementedError.
        except (pygame.error, NotImplementedError, OSError, ValueError):
            self._failed = True
            return None
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)  # For fanfares, which no crowd of footsteps may keep out.
        self._fanfares = index["fanfares"]
        for tune, entry in index["tunes"].items():
            files = entry["files"]
            self._tracks[tune] = [Track(tune, f, entry["seconds"], len(files) > 1) for f in files]
        self._effects = _Effects(self._fetch, index["banks"])
        return self._effects
