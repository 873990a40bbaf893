"""The one function that moves the whole game on a tick, and the ways from place to place."""

from game.rules.commands import Command, Go, OpenBoard, SetAssists, Travel
from game.rules.events import Event, WorldEvent
from game.rules.flags import Flag
from game.rules.intent import Assists, Intent
from game.rules.island import placing
from game.rules.island.mode import ISLAND_MODE
from game.rules.modes import mode_of
from game.rules.progress import with_flag
from game.rules.state import BOARD, ISLAND, Content, Outcome, Unfinished, World
from game.rules.talk import conversation
from game.rules.unfinished import put_aside, take_up


def step(content: Content, world: World, intent: Intent) -> Outcome:
    world = world._replace(tick=world.tick + 1)
    obeyed = intent.command and _obey(content, world, intent.command)
    return obeyed or _settle(content, *_play(content, world, intent))


def enter(
    content: Content,
    world: World,
    place: str,
    bookmark: str = "",
    layout: str = "",
    afresh: bool = False,
) -> Outcome:
    """Go to a place, and on from where it was left. An unknown place changes nothing."""
    mode = mode_of(content, place)
    if mode is None:
        return world, []
    if mode is ISLAND_MODE:
        return _return_to(content, world, world.place)
    inside, left = take_up(put_aside(content, world), place, layout)
    if afresh:
        left = Unfinished(place, "", False)
    try:
        play = mode.start(content, place, bookmark or left.bookmark, layout)
    except ValueError:
        return world, []
    inside = _leave(inside)._replace(mode=mode, place=place, play=play, assisted=left.assisted)
    events = [Event(WorldEvent.ENTERED, name=place)]
    if f"enter:{place}" in content.script():
        events.append(Event(WorldEvent.TALK, name=f"enter:{place}"))
    return _settle(content, inside, events)


def _obey(content: Content, world: World, command: Command) -> Outcome | None:
    """Carry out a command that takes the whole tick."""
    match command:
        case Go(place):
            return enter(content, world, place)
        case Travel(door):
            world, events = _return_to(content, world, door)
            if world.rules.faces_door:
                world = world._replace(island=placing.facing_door(content.island(), world.island))
            return world, events
        case OpenBoard(rows, bookmark):
            return enter(content, world, BOARD, bookmark, rows)
        case SetAssists(harmless, always_dash, slowed):
            assists = Assists(bool(harmless), bool(always_dash), bool(slowed))
            return world._replace(assists=assists), []
    obeyed = world.mode.obey(content, world, command)
    return obeyed and _settle(content, *obeyed)


def _play(content: Content, world: World, intent: Intent) -> Outcome:
    """Give the tick to the conversation if there is one, and otherwise to the place."""
    if world.talk is None:
        return world.mode.step(content, world, intent)
    talk, events = conversation.step(content.script(), world.talk, world.progress, intent.command)
    return world._replace(talk=talk), events


def _settle(content: Content, world: World, events: list[Event]) -> Outcome:
    """Act on the events that reach beyond the part that raised them."""
    caused: list[Event] = []
    for event in events:
        more: list[Event] = []
        if event.kind is WorldEvent.TALK:
            talk, more = conversation.start(content.script(), event.name, world.progress)
            world, more = _settle(content, world._replace(talk=talk), more)
        elif event.kind is WorldEvent.ENTER:
            world, more = enter(content, world, event.name)
        elif event.kind is WorldEvent.RESTART:
            world, more = enter(
                content, world, world.place, "", world.mode.layout(world), afresh=True
            )
        elif event.kind is WorldEvent.LEAVE:
            world, more = _return_to(content, world, world.place)
        elif event.kind is WorldEvent.FLAG:
            world = world._replace(progress=with_flag(world.progress, Flag(event.name)))
        caused += more
    return world, events + caused


def _return_to(content: Content, world: World, door: str) -> Outcome:
    world = put_aside(content, world)
    if door not in (ISLAND, BOARD):
        world = world._replace(island=placing.arrive(content.island(), world.progress, door))
    return _leave(world), [Event(WorldEvent.ENTERED, name=ISLAND)]


def _leave(world: World) -> World:
    return world._replace(
        mode=ISLAND_MODE,
        place=ISLAND,
        play=None,
        talk=None,
        assisted=False,
        won=False,
        visit=world.visit + 1,
    )
