"""Draws the things in view, each by the picture of its kind."""

from game.rules.events import Event
from game.rules.stage.course import StageState
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.reactions import REACTIONS
from game.view.stage.things.picture import Memory, Picture
from game.view.stage.things.pictures import picture_of

_REACH = 72  # How far a thing's picture or glow can lie outside its bounds.


class Props:
    def __init__(self, kit: Kit, memory: Memory) -> None:
        kinds = {kind: picture_of(kind) for kind in map(type, kit.stage.things)}
        self._pictures = {kind: picture(kit, memory) for kind, picture in kinds.items() if picture}
        self._things = [thing for thing in kit.stage.things if type(thing) in self._pictures]
        pictures = self._pictures.values()
        # Few kinds have anything to do on every tick, or far off.
        self._stepping = [each for each in pictures if type(each).step is not Picture.step]
        self._far = [each for each in pictures if type(each).draw_far is not Picture.draw_far]
        self.reactions = dict(REACTIONS)
        for picture in pictures:
            self.reactions |= picture.reactions
        self._rooms = [
            self._pictures[type(thing)].room(thing).inflate(2 * _REACH, 2 * _REACH)
            for thing in self._things
        ]

    def step(self, state: StageState, tick: int) -> list[Event]:
        return [event for each in self._stepping for event in each.step(state, tick)]

    def observe(self, event: Event, tick: int) -> None:
        for picture in self._pictures.values():
            picture.observe(event, tick)

    def draw_far(self, canvas: Canvas, state: StageState) -> None:
        for picture in self._far:
            picture.draw_far(canvas, state)

    def draw(self, canvas: Canvas, state: StageState) -> None:
        for number in canvas.area.collidelistall(self._rooms):
            thing = self._things[number]
            self._pictures[type(thing)].draw(canvas, thing, state)
