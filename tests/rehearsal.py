"""Acts a conversation for a reader, and pastes its frames into one picture.

python -m tests.rehearsal join-owl owl.png [WIDTHxHEIGHT] [TICKS BETWEEN FRAMES]
"""

import sys
from functools import cache

import pygame

from game.content.library import Library
from game.rules.commands import SkipTalk, Travel
from game.rules.island.geography import door_to, first_reply
from game.rules.progress import Progress, holds
from game.rules.talk import conversation
from tests.driver import Driver
from tests.progress import RELEASE_1_FLAGS

WORDS_A_MINUTE = 180
REACTION_TICKS = 30


@cache
def cues():
    """For each conversation that starts by itself: the flags before it, and the last door."""
    return _cues_after(RELEASE_1_FLAGS) | _cues_after(())


def _cues_after(flags):
    library = Library()
    island, flags, door, found = library.island(), set(flags), "", {}
    while True:
        progress = Progress(frozenset(flags))
        if beat := first_reply(island.beats, progress):
            found[beat.name] = frozenset(flags), door
            talk, events = conversation.start(library.script(), beat.name, progress)
            events += conversation.step(library.script(), talk, progress, SkipTalk())[1]
            flags |= {event.name for event in events if event.kind.value == "flag"}
        elif goals := [goal for goal in island.goals if holds(progress, goal.condition)]:
            place = first_reply(island.spots[goals[0].door].replies, progress).name
            flags |= {f"lit:{place}", f"seen:{place}"}
            door = door_to(island, place).id
        elif not flags >= (fireflies := _fireflies(library)):  # Last of all, the night doors.
            flags |= fireflies
        else:
            return found


def _fireflies(library):
    return {f"firefly:{place}:{letter}" for place in library.stage_ids() for letter in "xyz"}


def staged(name, **options):
    """A game on the first tick of that conversation."""
    flags, door = cues()[name]
    game = Driver("island", flags=flags, **options)
    if door:
        game.ctx.session.send(Travel(door))
        game.app.director.cut()
    game.until(lambda: game.world.talk)
    return game


def reading(game):
    """Yields each tick, and turns each page once it has been read at an ordinary pace."""
    name = game.world.talk.conversation
    while (talk := game.world.talk) and talk.conversation == name:
        while game.top.waiting:
            yield game.tick()
        pages = len(game.top.typewriter.pages)
        ticks = len(game.top.line.text.split()) * 3600 // WORDS_A_MINUTE // pages + REACTION_TICKS
        while ticks > 0 or game.top.typewriter.typing:
            ticks -= 1
            yield game.tick()
        game.press("Enter")


def main(name, path, size="320x180", every="20"):
    width, height = map(int, size.split("x"))
    game, frames = staged(name, size=(width, height), draw_every=10**6), []
    for tick, _ in enumerate(reading(game)):
        if tick % (int(every) * (1 if game.top.waiting else 5)) == 0:
            game.draw()
            frames.append(game.app.picture.copy())
    across = 1600 // width
    sheet = pygame.Surface((across * (width + 2), -(-len(frames) // across) * (height + 2)))
    for number, frame in enumerate(frames):
        sheet.blit(frame, (number % across * (width + 2), number // across * (height + 2)))
    pygame.image.save(sheet, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
