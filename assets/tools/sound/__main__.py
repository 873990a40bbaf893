"""The command line: builds what is named, or else whatever is stale or missing."""

import argparse
import json
import sys

import soundfile

from assets.tools.sound.build import EFFECTS, TUNES, build, sources
from assets.tools.sound.measure import loudness, peak, seam
from assets.tools.stamps import is_fresh, stamp
from game.content.files import ASSETS, ContentError
from game.view.audio import INDEX, RATE


def _files(name: str) -> list[str]:
    """What the index lists for a tune or for the effects."""
    if not (ASSETS / INDEX).exists():
        return []
    index = json.loads((ASSETS / INDEX).read_bytes())
    if name == EFFECTS:
        return list(index.get("banks", ()))
    return list(index["tunes"].get(name, {}).get("files", ()))


def _is_built(name: str) -> bool:
    files = _files(name)
    present = bool(files) and all((ASSETS / file).exists() for file in files)
    return present and is_fresh(f"sound-{name}", sources(name))


def _report(name: str) -> None:
    for file in _files(name):
        wave, _ = soundfile.read(ASSETS / file)
        size = (ASSETS / file).stat().st_size / 1000
        text = f"{file:30} {len(wave) / RATE:5.1f} s {size:4.0f} KB  peak {peak(wave):5.1f} dB"
        print(
            text if name == EFFECTS else f"{text}  {loudness(wave):.1f} LUFS  seam {seam(wave):.2f}"
        )


def main() -> None:
    names = [EFFECTS, *TUNES]
    parser = argparse.ArgumentParser(
        prog="python -m assets.tools.sound", description="Render and measure the game's sound."
    )
    parser.add_argument("names", nargs="*", help=f"render even if fresh: {', '.join(names)}")
    asked = parser.parse_args().names
    if unknown := sorted(set(asked) - set(names)):
        parser.error(f"nothing is called {', '.join(unknown)}")
    for name in asked or names:
        if asked or not _is_built(name):
            build(name)
            stamp(f"sound-{name}", sources(name))
        _report(name)


if __name__ == "__main__":
    try:
        main()
    except ContentError as error:
        sys.exit(str(error))
