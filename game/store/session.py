"""The game being played: the current world, its recording, and when it is saved."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.content.library import Library
from game.host.parts import NotHere
from game.rules import snapshot
from game.rules.commands import Command
from game.rules.editions import RULES
from game.rules.events import Event, WorldEvent
from game.rules.intent import Intent
from game.rules.progress import VISITOR, Progress
from game.rules.snapshot import Snapshot
from game.rules.state import World
from game.rules.talk.conversation import Line
from game.rules.world import step
from game.store.bests import Best, Bests, merge_bests, stage_of
from game.store.replay import CHECK_EVERY, Replay, state_hash
from game.store.saves import LOG_LINES, Save, Saves

if TYPE_CHECKING:
    from game.content.courses.course import Course
    from game.content.courses.kinds import OpenCourse
    from game.rules.stage.run import Run

_SAVES_ON = (WorldEvent.ENTERED, WorldEvent.FLAG)


class _Home(NamedTuple):
    """The adventure, while a course is being played outside it."""

    library: Library
    world: World
    replay: Replay
    entered: World
    won_on: int


class Session:
    def __init__(self, library: Library, start: Save | None, saves: Saves | None) -> None:
        """Without `saves` nothing is ever written. Without `start` it is a new game."""
        self.library = library
        self.saves = saves
        self.begun = start is not None  # There is a game to continue.
        self.playing = False  # The title is showing.
        # A tab that has not been played must not undo the place of one that has.
        self.unsaved = False
        self.loads = 0
        self.events: list[Event] = []  # Those that the scenes have not seen yet.
        self.said: deque[Line] = deque(start.log if start else (), LOG_LINES)
        self.said_before = True  # All of the log came from a save.
        self.bests: Bests = start.bests if start else {}
        self._home: _Home | None = None
        self._course: Course | None = None
        self.load(start.snapshot if start else Snapshot())

    @property
    def away(self) -> bool:
        """A course is being played outside the adventure."""
        return self._home is not None

    @property
    def home_library(self) -> Library:
        return (self._home or self).library

    def load(self, start: Snapshot, rules: int = RULES.version) -> None:
        replay = Replay(start, {}, rules)
        self.world = self.previous = self._entered = replay.begin(self.library)
        self.replay = replay
        self._won_on = 0
        self.replay.uses |= self.library.fingerprints(self.world.place)
        self.events.clear()
        self.loads += 1

    def play(self) -> None:
        self.playing = True
        self.begun |= not self.away

    def go_out(self, opened: "OpenCourse") -> None:
        """Put the adventure by, and play a course with the same company. Nothing is saved."""
        self.save()
        here = _Home(self.library, self.world, self.replay, self._entered, self._won_on)
        self._home = self._home or here
        self.library, self._course = opened.library, opened.course
        company = Progress(self.home_progress.flags | VISITOR.flags)
        self.load(Snapshot(company, opened.place, board=opened.kind.layout(opened.course.key)))
        self.play()

    @property
    def home_progress(self) -> Progress:
        return (self._home or self).world.progress

    def keep_best(self, name: str, best: Best) -> None:
        """Save whatever it betters, even while away."""
        bests = merge_bests(self.bests, {name: best})
        if bests != self.bests:
            self.bests, self.unsaved = bests, True
            self.save()

    def to_title(self) -> None:
        """From a course, this takes the adventure up again as it was."""
        self.save()
        self.playing = False
        if self._home:
            self.library, self.world, self.replay, self._entered, self._won_on = self._home
            self.previous, self._home, self._course = self.world, None, None
            self.events.clear()
            self.loads += 1

    def start_over(
        self, start: Snapshot, log: Iterable[Line] = (), bests: Bests | None = None
    ) -> None:
        """Replace the game, and its save, with a new or an imported one."""
        if self.away:
            self.to_title()
        self.load(start)
        self.said, self.said_before = deque(log, LOG_LINES), True
        # The bests of courses outside the story belong to no one game.
        story = self.library.stage_files
        others = {name: best for name, best in self.bests.items() if stage_of(name) not in story}
        self.bests = merge_bests(others, bests or {})
        self.play()
        if self.saves:
            self.saves.start_over()
        self.unsaved = True
        self.save()

    def step(self, intent: Intent) -> None:
        # Recorded first, so that a report holds the tick that raised.
        self.replay.add(intent)
        before = self.world
        try:
            world, events = step(self.library, before, intent)
        except NotHere:
            self.replay.take_back(1)  # The tick is played again when the part has come.
            raise
        moved = world.visit != before.visit
        if self.away and world.place != before.place:
            self.to_title()
            return
        self.world, self.previous = world, world if moved else before
        self.events += events
        self.unsaved |= not self.away
        if world.won and not before.won:
            self._won_on = world.tick
        if moved:
            self._entered = world
            self.replay.uses |= self.library.fingerprints(world.place)
        if world.tick % CHECK_EVERY == 0:
            self.replay.checks[world.tick] = state_hash(world)
        talked = before.talk is not None and world.talk is None
        if talked or any(kind in _SAVES_ON or kind in world.mode.saves_on for kind, *_ in events):
            self.save()

    def send(self, command: Command) -> None:
        """Carry out a menu's command at once, on a tick of its own."""
        self.play()
        self.step(Intent(command=command))

    def rewind(self, world: World) -> None:
        """Go back to an earlier world of this game, and forget the ticks since."""
        self.replay.take_back(self.world.tick - world.tick)
        for tick in range(world.tick + 1, self.world.tick + 1):
            self.replay.checks.pop(tick, None)
        self.world = self.previous = world

    def recording(self) -> Replay:
        """The replay so far, with a check on its last tick."""
        self.replay.checks[self.world.tick] = state_hash(self.world)
        return self.replay

    def course(self) -> "Course | None":
        """What is being played, if a link can name it."""
        from game.content.courses.shipped import stage_course

        return self._course or stage_course(self.library, self.world.place)

    def run(self) -> "Run | None":
        """This visit so far, or to its finish. None if it began at a checkpoint, or has a warp."""
        from game.rules.stage.run import run_of

        entered, world = self._entered, self.world
        fresh = entered.mode.start(self.library, entered.place, "", entered.mode.layout(entered))
        if entered.visit != world.visit or entered.play != fresh:
            return None
        end = min(self._won_on, world.tick) if world.won else world.tick
        return run_of(self.replay.between(entered.tick, end), entered.assists)

    def snapshot(self) -> Snapshot:
        """Of the adventure, even while away from it."""
        home = self._home or self
        return snapshot.take(home.library, home.world)

    def as_save(self) -> Save:
        return Save(self.snapshot(), log=tuple(self.said), bests=self.bests)

    def save(self) -> None:
        if self.saves and self.unsaved:
            self.saves.write(self.as_save())
        self.unsaved = False

    def unsaved_text(self) -> str:
        """What to store if the game stops before it can save again; "" if there is nothing."""
        if self.saves and self.unsaved and self.saves.writable:
            return self.saves.text(self.as_save())
        return ""
