"""Writes the Ogg files, and the index by which the game finds its way in them."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from assets.tools.sound import mix
from assets.tools.sound.effects import load_bank, render_take
from assets.tools.sound.notation import SOUND
from assets.tools.sound.score import load_score
from assets.tools.sound.synth import Instrument, Wave, load_instruments
from game.content.files import ASSETS
from game.view.audio import INDEX, RATE

INSTRUMENTS = SOUND / "instruments.txt"
TUNES = {path.stem: path for path in sorted((SOUND / "tunes").glob("*.txt"))}
BANKS = sorted((SOUND / "effects").glob("*.txt"))
EFFECTS = "effects"  # The banks are built together, under this name.

_TUNE_COMPRESSION = 0.94  # 0 is the best Vorbis quality and 1 the smallest file.
_BANK_COMPRESSION = 0.85
_GAP = RATE // 25  # Silence between takes, so that the codec smears none into the next.
_RENDERERS = ("notation", "synth", "measure", "build")


def sources(name: str) -> list[Path]:
    """All that a tune, or the effects, are made from: the synthesizer is part of the sound."""
    texts, modules = (BANKS, ("effects",)) if name == EFFECTS else ([TUNES[name]], ("score", "mix"))
    code = [Path(__file__).with_name(f"{module}.py") for module in (*_RENDERERS, *modules)]
    return [INSTRUMENTS, *texts, *code]


def _write(path: Path, wave: Wave, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=compression) as file:
        # A second at a time, as libvorbis overflows its stack on one long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def _build_tune(name: str, instruments: dict[str, Instrument], root: Path) -> dict[str, Any]:
    score = load_score(TUNES[name], instruments)
    files = []
    for voices, loop in enumerate(mix.render(score), 1):
        suffix = f"-{voices}" if score.voices > 1 else ""
        files.append(f"built/music/{name}{suffix}.ogg")
        _write(root / files[-1], loop, _TUNE_COMPRESSION)
    return {"seconds": mix.seconds(score), "files": files}


def _build_effects(instruments: dict[str, Instrument], root: Path) -> dict[str, Any]:
    banks: dict[str, dict[str, list[list[int]]]] = {}
    fanfares = []
    for path in BANKS:
        file = f"built/effects/{path.stem}.ogg"
        cuts = banks[file] = {}
        wave = np.zeros(_GAP)
        for name, effect in load_bank(path, instruments).items():
            if effect.fanfare:
                fanfares.append(name)
            for shift in effect.takes:
                take = render_take(effect, shift)
                cuts.setdefault(name, []).append([len(wave), len(wave) + len(take)])
                wave = np.concatenate([wave, take, np.zeros(_GAP)])
        _write(root / file, wave, _BANK_COMPRESSION)
    return {"banks": banks, "fanfares": fanfares}


def build(name: str, root: Path = ASSETS) -> None:
    """Render a tune, or the effects, under `root`, and bring the index there up to date."""
    instruments = load_instruments(INSTRUMENTS)
    path = root / INDEX
    index = json.loads(path.read_bytes()) if path.exists() else {"tunes": {}}
    if name == EFFECTS:
        index |= _build_effects(instruments, root)
    else:
        index["tunes"][name] = _build_tune(name, instruments, root)
    index["tunes"] = {tune: entry for tune, entry in index["tunes"].items() if tune in TUNES}
    path.write_text(json.dumps(index, separators=(",", ":"), sort_keys=True) + "\n")
