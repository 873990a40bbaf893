"""The whole game as one value, and the one function that moves it on a tick."""

from typing import NamedTuple, Protocol

from game.rules import island, mover, stage, talk
from game.rules.events import Event
from game.rules.intent import Assists, Command, Intent
from game.rules.progress import Progress, with_flag, with_record
from game.rules.sokoban import play as sokoban
from game.rules.tiles import SOLID, TILE

# Raise this with any change that makes old inputs play out differently.
RULES_VERSION = 1

ISLAND = "island"
FESTIVAL = "festival"
BOARD = "board"  # A puzzle from a player's own collection.


class Content(Protocol):
    def kind(self, place: str) -> str:
        """`stage`, `puzzle`, `island` or `festival`; "" if there is no such place."""

    def stage(self, place: str) -> stage.Stage: ...

    def board(self, place: str) -> sokoban.Board: ...

    def island(self) -> island.Island: ...

    def script(self) -> talk.Script: ...


class World(NamedTuple):
    progress: Progress
    island: island.IslandState
    place: str = ISLAND
    play: stage.StageState | sokoban.PuzzleState | None = None
    talk: "talk.Talk | None" = None
    assists: Assists = Assists()
    assisted: bool = False  # An assist has been on during this run of the stage.
    won: bool = False  # This run has reached the stage's lantern.
    visit: int = 0  # Counts entrances, so that a restart can be told from staying.
    tick: int = 0


Outcome = tuple[World, list[Event]]


def step(content: Content, world: World, intent: Intent) -> Outcome:
    world = world._replace(tick=world.tick + 1)
    return _obey(content, world, intent.command) or _settle(content, *_play(content, world, intent))


def enter(content: Content, world: World, place: str, bookmark: str = "") -> Outcome:
    """Leave for another place, or start this one afresh. An unknown place changes nothing."""
    kind = content.kind(place)
    if not kind:
        return world, []
    if kind == "island":
        return _return_to(content, world, world.place)
    world = _leave(world, place)
    if kind == "stage":
        world = world._replace(play=stage.start(content.stage(place), bookmark))
    elif kind == "puzzle":
        world = world._replace(play=sokoban.start(content.board(place), bookmark))
    events = [Event("entered", name=place)]
    if f"enter:{place}" in content.script():
        events.append(Event("talk", name=f"enter:{place}"))
    return _settle(content, world, events)


def enter_board(world: World, rows: str, bookmark: str) -> Outcome:
    """Open a player's own puzzle. Rows that are not a board change nothing."""
    try:
        board = sokoban.board_from_rows(rows.split("|"))
    except ValueError:
        return world, []
    play = sokoban.start(board, bookmark)
    return _leave(world, BOARD)._replace(play=play), [Event("entered", name=BOARD)]


def position(world: World) -> tuple[float, float, bool]:
    """Where the leader is in level pixels, and whether on the ground."""
    if isinstance(world.play, stage.StageState):
        return world.play.body.x, world.play.body.y, world.play.body.grounded
    if world.play is not None:
        column, row = world.play.player
        return column * TILE, row * TILE, True
    return *island.leader_position(world.island), True


def _obey(content: Content, world: World, command: Command) -> Outcome | None:
    """Carry out a command that is about the world as a whole."""
    in_stage = isinstance(world.play, stage.StageState)
    match command:
        case ("go", str(place)):
            return enter(content, world, place)
        case ("travel", str(door)):
            return _return_to(content, world, door)
        case ("board", str(rows), str(bookmark)):
            return enter_board(world, rows, bookmark)
        case ("warp", int(column), int(row)) if isinstance(world.play, stage.StageState):
            run = _warp(content.stage(world.place), world.play, column, row)
            return world._replace(play=run, assisted=True), [Event("warp")]
        case ("assists", int(harmless), int(always_dash), int(slowed)):
            assists = Assists(bool(harmless), bool(always_dash), bool(slowed))
            return world._replace(assists=assists), []
        case ("restart",) if in_stage:
            return enter(content, world, world.place)
        case ("skip-stage",) if in_stage:
            world = world._replace(progress=with_flag(world.progress, f"lit:{world.place}"))
            return _return_to(content, world, world.place)
    return None


def _play(content: Content, world: World, intent: Intent) -> Outcome:
    """Give the tick to the conversation if there is one, and otherwise to the place."""
    if world.talk is not None:
        said, events = talk.step(content.script(), world.talk, world.progress, intent.command)
        return world._replace(talk=said), events
    if isinstance(world.play, stage.StageState):
        level = content.stage(world.place)
        run, events = stage.step(level, world.play, intent.buttons, world.assists)
        return world._replace(play=run, assisted=world.assisted or any(world.assists)), events
    if world.play is not None:
        puzzle, events = sokoban.step(world.play, intent.command)
        return world._replace(play=puzzle), events
    if world.place == ISLAND:
        walk, events = island.step(content.island(), world.island, world.progress, intent)
        return world._replace(island=walk), events
    return world, []


def _settle(content: Content, world: World, events: list[Event]) -> Outcome:
    """Act on the events that reach beyond the part that raised them."""
    caused: list[Event] = []
    for event in events:
        more: list[Event] = []
        if event.kind == "talk":
            said, more = talk.start(content.script(), event.name, world.progress)
            world, more = _settle(content, world._replace(talk=said), more)
        elif event.kind == "enter":
            world, more = enter(content, world, event.name)
        elif event.kind == "finished":
            world, more = _return_to(content, world, world.place)
        else:
            world = _reward(world, event)
        caused += more
    return world, events + caused


def _reward(world: World, event: Event) -> World:
    progress, play = world.progress, world.play
    if event.kind == "flag":
        progress = with_flag(progress, event.name)
    elif event.kind == "firefly":
        progress = with_flag(progress, f"firefly:{world.place}:{event.name}")
    elif event.kind == "goal" and isinstance(play, stage.StageState):
        record = "assisted-time" if world.assisted else "time"
        progress = with_record(progress, f"{record}:{world.place}", play.time)
        progress = with_flag(progress, f"lit:{world.place}")
        world = world._replace(won=True)
    elif event.kind == "solved" and isinstance(play, sokoban.PuzzleState):
        progress = with_record(progress, f"moves:{play.board.key}", play.moves)
        progress = with_record(progress, f"pushes:{play.board.key}", play.pushes)
        if world.place != BOARD:
            progress = with_flag(progress, f"lit:{world.place}")
    return world if progress is world.progress else world._replace(progress=progress)


def _warp(level: stage.Stage, run: stage.StageState, column: int, row: int) -> stage.StageState:
    rows = level.grid.rows
    if not (0 <= row < len(rows) and 0 <= column < len(rows[0])) or rows[row][column] in SOLID:
        return run
    profile = level.profiles[run.who]
    x, y = (column + 0.5) * TILE - profile.width / 2, (row + 1) * TILE - profile.height
    return run._replace(body=mover.spawn(profile, level.grid, x, y, run.body.facing), riding=None)


def _return_to(content: Content, world: World, door: str) -> Outcome:
    if door not in (ISLAND, BOARD):
        world = world._replace(island=island.arrive(content.island(), world.progress, door))
    return _leave(world, ISLAND), [Event("entered", name=ISLAND)]


def _leave(world: World, place: str) -> World:
    return world._replace(
        place=place, play=None, talk=None, assisted=False, won=False, visit=world.visit + 1
    )
