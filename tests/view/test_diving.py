"""A sideways picture has little room under the surface of a lagoon."""

import pygame
import pytest

from game.content.sprites import load_palette
from game.devtools.routes.audit import states_along
from game.rules.stage.course import centre
from game.settings import Settings
from game.view.sprites import Sprites
from game.view.stage.framing import Framing
from game.view.stage.kit import Kit
from tests.content.test_shipped_stages import LIBRARY, clean_route

SIZE = 320, 180


@pytest.mark.parametrize("place", ["night-6", "night-9"])
def test_a_diver_stays_in_the_picture(place):
    stage = LIBRARY.stage(place)
    first, *states = states_along(stage, clean_route(place))
    framing = Framing(Kit(stage, Sprites(), load_palette().names, Settings()), SIZE, first)
    for state in states:
        framing.follow(state)
        view = pygame.Rect(framing.camera.view(1.0), SIZE).inflate(-16, -16)
        assert view.collidepoint(centre(stage, state)), state.body
