"""The island's whole picture, without the words over it."""

from collections.abc import Mapping
from math import dist

import pygame

from game.content.directions import Acts
from game.content.sprites import Colour
from game.rules import flags
from game.rules.events import Event, WorldEvent
from game.rules.island.geography import Island, Prop, SpotKind, is_open, present
from game.rules.island.walk import IslandEvent, IslandState, leader_position
from game.rules.progress import Progress
from game.rules.talk.conversation import Talk
from game.settings import Settings
from game.units import TILE, Point
from game.view.camera import Camera, between
from game.view.island import walkers
from game.view.island.acting.troupe import Troupe
from game.view.island.air import TRAIL, Air, draw_sky_lanterns
from game.view.island.errands import ErrandMarks
from game.view.island.fixtures import Fixtures
from game.view.island.lamps import LAMPLIGHT, Glow, Lamps, lantern_light
from game.view.island.landscape import Landscape
from game.view.island.night_doors import NightDoors, moon_of
from game.view.island.pieces import Piece, Pieces, place
from game.view.island.ways import Ways
from game.view.light import flicker, shine
from game.view.particles import CONFETTI, DUST, SPARK
from game.view.sprites import Sprites

_EASE = (0.16, 0.16)
_CUT, _CALM_CUT = 8 * TILE, 2 * TILE  # When its aim jumps farther than this, the camera cuts.
_LOOK_UP = 14  # Doors and roofs are above the road, so the camera favours the north.
_FLIGHT_TICKS = 22  # Of the spark from the leader to a lantern.
_BLOOM = (48, 64, 80, 96, 112, 112, 112, 112, 96, 96, 80, 80, 64, 64, 48, 48)  # Every third tick.


class IslandPicture:
    def __init__(
        self,
        island: Island,
        acts: Acts,
        pieces: Pieces,
        progress: Progress,
        state: IslandState,
        sprites: Sprites,
        colours: Mapping[str, Colour],
    ) -> None:
        """`pieces` is the island's `scenery`."""
        self._island, self._progress, self._state = island, progress, state
        self._sprites, self._colours = sprites, colours
        self._settings = Settings()
        self._tick = 0
        self._caught: tuple[tuple[int, int], int] | None = None  # Where, and on which tick.
        self._lamps = Lamps(island, pieces, sprites)
        self._landscape = Landscape(island.ground, pieces, sprites, self._lamps.warm)
        self._air = Air(island.ground, pieces, colours)
        self._walkers = walkers.Walkers(island, progress, state)
        self.camera = Camera((0, 0), (len(island.ground[0]) * TILE, len(island.ground) * TILE))
        self.figures: list[walkers.Figure] = []  # The parade as it was last drawn.
        self._doorways, self._gates = self._fit_out("door"), self._fit_out("gate")
        self._fixtures = Fixtures(island, sprites, colours)
        self._nights = NightDoors(island, sprites)
        self._marks, self._ways = ErrandMarks(island, sprites, colours), Ways(island, sprites)
        self._furnish()
        world = self.camera, self._air, colours
        self.troupe = Troupe(acts, island, self._walkers, self._every_lamp(), world)
        self._aim = self._focus()

    def beacons(self) -> list[tuple[str, pygame.Rect]]:
        """Where on the island each bubble and glint is, with the id of the spot that it is for."""
        return self._marks.requests(self.figures) + self._fixtures.glints()

    def resize(self, size: tuple[int, int], settings: Settings) -> None:
        self._settings = settings
        self._show_lamps()
        if size != self.camera.size:
            self.camera.size = size
            self.camera.cut_to(self._focus())

    def paint_ahead(self, share: float) -> None:
        """Paint this share of the land in view, from the left, before it is drawn."""
        width, height = self.camera.size
        self._landscape.paint(pygame.Rect(self.camera.offset, (int(width * share), height)))

    def observe(
        self, progress: Progress, state: IslandState, talk: Talk | None, events: list[Event]
    ) -> None:
        self._tick += 1
        before, self._state = self._state, state
        if progress.flags != self._progress.flags or state.catching != before.catching:
            self._progress = progress
            self._walkers.meet(progress, before, self._tick)
            self._refit()
            caught = next((event.name for event in events if event.kind is IslandEvent.CATCH), "")
            self._light_up(caught)
        self._marks.observe(state, self._air.bright)
        if state.catching and state.wait <= _FLIGHT_TICKS:
            self._carry_spark(state)
        if self._tick % 5 == 0 and (pool := self._lamps.wake()):
            self._landscape.repaint(pool)
            self._air.bright.burst(SPARK, pool.centerx, pool.centery - 8, 6, 0.9)
        calm = self._settings.reduced_motion
        view = pygame.Rect((self.camera.x, self.camera.y), self.camera.size)
        self.troupe.follow(talk, progress, state, self._tick)
        self.troupe.update(view, calm)
        if not calm:
            self._walkers.update(leader_position(state))
        warped = any(event.kind is WorldEvent.WARP for event in events)
        if warped or dist(self._aim, self._focus()) > (_CALM_CUT if calm else _CUT):
            self.camera.cut_to(self._focus())
        self._aim = self._focus()
        self.camera.follow(self._aim, _EASE)
        self._air.update(view, self._tick, self._lamps.share, calm)

    def draw(self, screen: pygame.Surface, before: IslandState, blend: float) -> None:
        state, tick = self._state, self._tick
        offset = self.camera.view(blend, (leader_position(before), leader_position(state)))
        view = pygame.Rect(offset, screen.size)
        scenery_tick = 0 if self._settings.reduced_motion else tick
        self._landscape.draw_below(screen, offset, scenery_tick)
        self._doorways.draw(screen, view)
        self._marks.draw_ground(screen, view)
        self._ways.draw(screen, view)
        if performance := self.troupe.performance:
            figures = self._ways.carry(performance.figures(view), view)
        else:
            self._gates.draw(screen, view)
            parade = self._walkers.following(before, state, blend, tick)
            self.figures = self._ways.carry(parade, view)
            figures = self.figures + self._walkers.waiting(self.figures[0], view, scenery_tick)
            figures += self._fixtures.figures(view, scenery_tick)
        figures += self._nights.figures(view, scenery_tick)
        # Only a figure with a sprite can be a prop, and only one that is lifted can be aloft.
        props = [each for each in figures if each.sprite and each.is_prop]
        figures = [each for each in figures if not (each.sprite and each.is_prop)]
        aloft = [each for each in figures if each.lift and each.aloft]
        low = [each for each in figures if not each.aloft] if aloft else figures
        walkers.draw(screen, self._sprites, low, offset)
        cast = [each for each in figures if not each.sprite]
        self._landscape.draw_above(screen, offset, scenery_tick, walkers.bounds(cast))
        walkers.draw(screen, self._sprites, aloft, offset)
        self._air.dim.draw(screen, offset)
        weather = self.troupe.weather
        glows = walkers.glows(figures, self._colours, scenery_tick, self._sprites.outfit.lantern)
        glows += self.troupe.glows(figures[0])
        glows += self._fixtures.glows(figures) + self._nights.glows(view) + self._marks.glows(view)
        overcast = None if self._settings.high_contrast else weather.overcast()
        self._lamps.apply(screen, offset, glows + self._bloom(), overcast)
        self._draw_lanterns(screen, view, scenery_tick)
        self._fixtures.draw_flames(screen, view, figures)
        self._marks.draw_lights(screen, view, cast, scenery_tick)
        self._nights.draw_prices(screen, view)
        if not performance:
            self._fixtures.draw_glints(screen, view, scenery_tick)
            self._marks.draw_requests(screen, view, self.figures, scenery_tick)
        weather.flames.draw(screen, offset)
        walkers.draw(screen, self._sprites, props, offset)
        weather.draw_rain(screen)
        self.troupe.draw_emotes(screen, self._sprites, figures + props, offset, scenery_tick)
        self._air.bright.draw(screen, offset)
        if not self._settings.reduced_motion:
            draw_sky_lanterns(screen, self._sprites, offset, tick, self._lamps.share)

    def _shown(self) -> Progress:
        """The progress without the lantern that has yet to be seen catching."""
        return self._progress._replace(
            flags=self._progress.flags - {flags.lit(self._state.catching)}
        )

    def _focus(self) -> Point:
        if self.troupe.performance:
            return self.troupe.performance.focus
        x, y = leader_position(self._state)
        return x + TILE / 2, y + TILE / 2 - _LOOK_UP

    def _fit_out(self, kind: SpotKind) -> Pieces:
        """The gates that are closed, or what fills each doorway."""
        shown, fixtures = self._shown(), []
        for spot in present(self._island, shown):
            sprite = spot.sprite if spot.kind == "gate" else ""
            if spot.kind == "door" and spot.id != "festival" and not spot.price:
                if all(shown.is_lit(place) for place in spot.places):
                    sprite = "door-lit"
                elif not is_open(spot, shown):
                    sprite = "door-shut"
            if sprite and spot.kind == kind:
                fixtures.append(place(Prop(sprite, spot.cell, 1, 1, ()), self._sprites))
        return Pieces(fixtures)

    def _furnish(self) -> None:
        for part in (self._fixtures, self._nights, self._marks, self._ways):
            part.show(self._shown())

    def _refit(self) -> None:
        self._furnish()
        old = self._doorways
        self._doorways, self._gates = self._fit_out("door"), self._fit_out("gate")
        for piece in old.all:
            if piece not in self._doorways.all:
                self._air.dim.burst(DUST, *piece.rect.center, 12, 1.4)

    def _every_lamp(self) -> Pieces:
        image = self._sprites.get("island/lantern-lit")
        places = (image.get_rect(center=at) for _, at in self._lamps.lanterns)
        return Pieces([*self._lamps.all, *(Piece("", 0, rect, 0, image) for rect in places)])

    def _show_lamps(self, spreading: tuple[int, int] | None = None) -> None:
        if self._lamps.show(self._shown(), self._settings.high_contrast, spreading):
            self._landscape.repaint(lantern_light(spreading) if spreading else None)

    def _light_up(self, caught: str) -> None:
        at = self._lantern_of(caught)
        self._show_lamps(at)
        if at is None:
            return
        self._caught = (at, self._tick)
        self._air.bright.burst(SPARK, *at, 36, 2.6)
        if not self._settings.reduced_motion:
            self._walkers.cheer(self._tick)
            for kind in CONFETTI:
                self._air.bright.burst(kind, *at, 7, 2.6, spread=0.45)

    def _lantern_of(self, place: str) -> tuple[int, int] | None:
        if (door := self._island.spots.get(place)) and door.price:
            return moon_of(door)
        return next((each.at for each in self._lamps.lanterns if each.place == place), None)

    def _carry_spark(self, state: IslandState) -> None:
        x, y = leader_position(state)
        share = 1 - state.wait / _FLIGHT_TICKS
        if lantern := self._lantern_of(state.catching):
            x, y = between((x + 13, y + 8), lantern, share)
            self._air.bright.add(TRAIL, x + 56 * share * (1 - share), y)

    def _bloom(self) -> list[Glow]:
        if self._caught is None or (age := (self._tick - self._caught[1]) // 3) >= len(_BLOOM):
            return []
        return [(self._caught[0], _BLOOM[age], LAMPLIGHT)]

    def _draw_lanterns(self, screen: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        """Over the dusk, so that even the dark ones stand out."""
        near = view.inflate(2 * TILE, 2 * TILE)
        for _, (x, y) in self._lamps.lanterns:
            if near.collidepoint(x, y):
                at, image = (x - view.x, y - view.y), self._sprites.get("island/lantern")
                if (x, y) in self._lamps.lit:
                    shine(screen, at, 18 + flicker(tick, x))
                    image = self._sprites.get("island/lantern-lit", tick // 24 + x)
                screen.blit(image, image.get_rect(center=at))
