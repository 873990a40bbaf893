"""Follows the conversation on the island, and has it acted if it has stage directions."""

from collections.abc import Mapping
from math import dist

import pygame

from game.content.directions import Acts
from game.content.sprites import Colour
from game.rules.island.geography import Island
from game.rules.island.walk import IslandState
from game.rules.progress import Progress, holds
from game.rules.talk.conversation import Talk
from game.units import TILE
from game.view.camera import Camera
from game.view.island.acting.actor import Actor
from game.view.island.acting.flames import Flames
from game.view.island.acting.performance import Performance
from game.view.island.acting.weather import Weather
from game.view.island.air import Air
from game.view.island.fixtures import figure_of
from game.view.island.lamps import Glow
from game.view.island.pieces import Pieces
from game.view.island.walkers import MOONLIGHT, RISE, Figure, Walkers, image_of
from game.view.particles import DUST
from game.view.sprites import Sprites

_EMOTE_TICKS = 14  # To a frame.
_MOON_FROM = 4 * TILE
_MOON_RADIUS = 72


class Troupe:
    def __init__(
        self,
        acts: Acts,
        island: Island,
        walkers: Walkers,
        lamps: Pieces,
        world: tuple[Camera, Air, Mapping[str, Colour]],
    ) -> None:
        self._camera, self._air, colours = world
        self.weather = Weather(Flames(lamps), colours)
        self.performance: Performance | None = None
        self._acts, self._island, self._walkers = acts, island, walkers
        self._talk: Talk | None = None

    def follow(self, talk: Talk | None, progress: Progress, state: IslandState, tick: int) -> None:
        before, self._talk = self._talk, talk
        if talk == before:
            return
        if not (talk and before and talk[:2] == before[:2] and talk.at > before.at):
            self._end(state, tick)
            if talk and (directions := self._acts.get(talk[:2])):
                world = self._camera, self.weather, self._air
                parade, others = self._cast(progress, state, tick)
                spots = self._island.spots
                self.performance = Performance(directions, parade, others, spots, world)
        if talk and self.performance:
            self.performance.reach(talk.at)

    def update(self, view: pygame.Rect, calm: bool) -> None:
        if self.performance:
            self.performance.calm = calm
            self.performance.update()
        self.weather.update(self._air, view, calm)

    def glows(self, leader: Figure) -> list[Glow]:
        """Where the camera has gone without the flame, the moon lights the actors."""
        glows = self.weather.flames.glows()
        if self.performance:
            x, y = self.performance.focus
            away = dist((x, y), (leader.x, leader.y)) - _MOON_FROM
            if radius := min(int(max(away, 0)), _MOON_RADIUS) // 8 * 8:
                glows.append(((int(x), int(y) - TILE), radius, MOONLIGHT))
        return glows

    def draw_emotes(
        self,
        screen: pygame.Surface,
        sprites: Sprites,
        figures: list[Figure],
        offset: tuple[int, int],
        tick: int,
    ) -> None:
        emotes = self.performance.emotes() if self.performance else {}
        if not emotes:
            return
        taken = {(figure.x, figure.y) for figure in figures}
        for figure in figures:
            # In a line that runs north, it would cover the face of the one ahead.
            if figure.who in emotes and (figure.x, figure.y - TILE) not in taken:
                image = sprites.get(f"acting/emote-{emotes[figure.who]}", tick // _EMOTE_TICKS)
                top = figure.y + TILE - RISE - figure.lift - image_of(figure, sprites).height
                at = figure.x + TILE // 2 - offset[0], top - offset[1]
                screen.blit(image, image.get_rect(midbottom=at))

    def _cast(
        self, progress: Progress, state: IslandState, tick: int
    ) -> tuple[list[Actor], list[Actor]]:
        parade = self._walkers.following(state, state, 1, tick)
        everywhere = pygame.Rect((0, 0), self._camera.level)
        waiting = self._walkers.waiting(parade[0], everywhere, tick)
        things = [
            Actor(figure_of(spot), f"island/{spot.sprite}", holds(progress, spot.condition))
            for spot in self._island.spots.values()
            if spot.kind in ("gate", "fixture")
        ]
        return [*map(Actor, parade)], [*map(Actor, waiting), *things]

    def _end(self, state: IslandState, tick: int) -> None:
        """However far it had got, all go to where the rules have them."""
        if self.performance:
            actors = self.performance.actors.values()
            stood = {each.name: each.place for each in actors if each.shown}
            self._walkers.fall_in(stood, state, tick)
            self.weather.clear()
            for each in actors:
                if each.shown and each.sprite and each.name not in self._island.spots:
                    self._air.dim.burst(DUST, each.place[0] + 8, each.place[1] + 8, 4, 0.6)
        self.performance = None
