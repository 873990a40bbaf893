"""Times frames from inside the game's Python. Its source is also run in the page."""

import time
from itertools import count, cycle

from game.content.courses.tower import tower_course
from game.content.stage.text import write_stage
from game.content.workshop.starts import shipped
from game.host.base import Signal
from game.rules.commands import read_command
from game.rules.endless.names import TowerName
from game.rules.intent import Intent
from game.rules.progress import Progress
from game.rules.snapshot import Snapshot
from game.scenes.outing import set_out
from game.scenes.title.doors import DOORS
from game.store.works import Work

STROKE = 40  # Frames, in which a painting finger crosses ten cells.
LIFTED = 10

_clock = count(10**6)


def frame(app):
    """The milliseconds of one frame of one tick."""
    began = time.perf_counter()
    app.frame(next(_clock) / 60)
    return (time.perf_counter() - began) * 1000


def steer(app, inputs):
    """Play these intents over and over in place of the player's, with the scene still updating."""
    script = cycle([Intent(row[1], read_command(row[2:])) for row in inputs for _ in range(row[0])])

    def choose(controls):
        intent = type(app).choose_intent(app, controls)
        return intent and next(script)

    app.choose_intent = choose


def play(app, place, flags, inputs, frames, records=()):
    """The milliseconds of each frame of play in a place, after the wipe into it."""
    session = app.ctx.session
    if session.away:
        session.to_title()
    steer(app, inputs)
    session.load(Snapshot(Progress(frozenset(flags), dict(records)), place))
    session.playing = place != "title"
    frame(app)
    while app.director.wipe:
        frame(app)
    return [frame(app) for _ in range(frames)]


def race(app, *scene):
    """The frames of play in a stage, and whether a ghost ran in them."""
    return play(app, *scene), app.ctx.stack[0].view.ghost is not None


def climb(app, seed, inputs):
    set_out(app.ctx, tower_course(TowerName(seed)))
    app.director.cut()
    steer(app, inputs)
    frame(app)


def paint(app, place):
    """From now on a finger paints this stage in the workshop, with the saving after each stroke."""
    from game.scenes.workshop.opening import open_workshop

    ctx, ticks = app.ctx, count()
    vars(app).pop("choose_intent", None)
    ctx.session.to_title()
    app.director.cut()
    open_workshop(ctx, Work("stage", write_stage(shipped(ctx.session.library, place))))
    for _ in range(60):
        frame(app)
    bench, (width, height) = ctx.stack.top, ctx.display.size
    # A picture that is larger than a phone's has no stage in its corner.
    left, top = (width // 3, height // 3) if min(width, height) > 240 else (0, 0)

    def choose(controls):
        stroke, along = divmod(next(ticks), STROKE + LIFTED)
        assert stroke < 4 or bench.history.past, "the finger has painted nothing"
        if along <= STROKE:
            kind = {0: "down", STROKE: "up"}.get(along, "move")
            x, y = 16 + 4 * along + 32 * (stroke // 5 % 2), 50 + 16 * (stroke % 5)
            app.devices.feed(Signal(kind, "touch", left + x, top + y))
        return type(app).choose_intent(app, controls)

    app.choose_intent = choose


def open_door(ctx, name):
    DOORS[name].open(ctx)


def echo(app, signals, frames, drawn_every):
    """Play frames with these signals, which are listed by frame."""
    app.draw = lambda blend: (
        (app.ticks % drawn_every and not app.director.wipe) or type(app).draw(app, blend)
    )
    for number in range(frames):
        for fields in signals.get(number, ()):
            app.devices.feed(Signal(*fields))
        frame(app)
        app.ahead.advance(steering=True)


def call_on_next_tick(app, act):
    def choose(controls):
        del app.choose_intent
        act()

    app.choose_intent = choose


def send_on_next_tick(app, command):
    call_on_next_tick(app, lambda: app.ctx.session.send(read_command(command)))
