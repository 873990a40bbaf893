# pygame's stubs describe its own `__init__`, not this one.
# mypy: ignore-errors
# ruff: noqa: E402, F401, F403
"""Stands in for pygame's `__init__`, which also imports sprites, system fonts and more."""

import sys
from types import SimpleNamespace

# The real one is a dataclass, and `dataclasses` is slow to import. A page has no battery to report.
sys.modules["pygame._data_classes"] = SimpleNamespace(PowerState=SimpleNamespace, __spec__=None)

# isort: off
from pygame.base import *  # This one extension holds every module below.
from pygame.constants import *
from pygame.version import *

# isort: on
from pygame import font
from pygame.color import Color
from pygame.event import Event
from pygame.font import Font
from pygame.mask import Mask
from pygame.math import Vector2, Vector3
from pygame.mixer import Channel, Sound
from pygame.pixelarray import PixelArray
from pygame.rect import FRect, Rect
from pygame.surface import Surface

font.match_font = lambda *names, **style: None  # A page cannot read the system's fonts.
