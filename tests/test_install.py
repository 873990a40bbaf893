import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_the_wheel_plays_from_any_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    assert "lantern-parade = game.entry:main" in next(site.glob("*/entry_points.txt")).read_text()
    script = f"""
import sys
sys.path.insert(0, {str(site)!r})
import game.entry
assert game.entry.__file__.startswith(sys.path[0])
sys.exit(game.entry.main())
"""
    flags = ["--scene", "island", "--size", "640x360", "--frames", "3", "--screenshot", "a.png"]
    subprocess.run([sys.executable, "-c", script, *flags], cwd=tmp_path, check=True)
    assert pygame.image.load(tmp_path / "a.png").size == (640, 360)
