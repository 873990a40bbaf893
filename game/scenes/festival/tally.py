"""What the player found and finished, shown after the credits."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import pygame

from game.content.puzzles import STORY_PUZZLES
from game.rules import flags
from game.rules.progress import Progress, count, is_night_stage
from game.rules.stage.things.firefly import LETTERS
from game.scenes.context import Context
from game.ui.card import Card
from game.units import TICKS_A_SECOND
from game.view.island.records import ASSISTED, record
from game.view.window import PADDING

_WIDTH = 144


class Totals(NamedTuple):
    lanterns: int
    fireflies: int
    puzzles: int
    ticks: int | None  # The best times added up, if every stage has one.
    assisted: bool  # Some stage has only an assisted time.


def with_lanterns(stages: Collection[str], puzzles: Collection[str]) -> list[str]:
    """The places that have a lantern on the island."""
    return [*stages, *list(puzzles)[:STORY_PUZZLES]]


def totals(progress: Progress, stages: Mapping[str, int], puzzles: Collection[str]) -> Totals:
    """`stages` gives the layout of each."""
    best = [record(progress, stage, layout) for stage, layout in stages.items()]
    times = [each.ticks for each in best if each.ticks is not None and not each.earlier]
    return Totals(
        lanterns=sum(progress.is_lit(place) for place in with_lanterns(stages, puzzles)),
        fireflies=sum(count(progress, flags.firefly(stage)) for stage in stages),
        puzzles=sum(progress.is_lit(puzzle) for puzzle in puzzles),
        ticks=sum(times) if len(times) == len(stages) else None,
        assisted=any(each.assisted for each in best),
    )


class Tally(Card):
    """A window that sits as near to the middle of `room` as fits."""

    def __init__(self, ctx: Context, room: pygame.Rect) -> None:
        font, safe, finger = ctx.font, ctx.display.safe, ctx.display.finger
        rows = _read_rows(ctx)
        widest = max(font.width(label) + font.width(value) + 10 for label, value in rows)
        width = min(max(_WIDTH, widest), safe.width - 2 * PADDING - 4)
        heading = font.wrap(ctx.tr("Thank you for playing!"), width)
        labels = [font.wrap(label, width - font.width(value) - 6) for label, value in rows]
        height = (len(heading) + sum(map(len, labels))) * font.height + 4
        rect = pygame.Rect(0, 0, width + 2 * PADDING, height + 2 * PADDING)
        rect = rect.move_to(center=room.center).clamp(safe.inflate(-4, -4))
        if rect.right > safe.right - finger:
            rect.top = max(rect.top, safe.top + finger)  # Under the pause button.
        super().__init__(ctx, rect)
        y = self.write_lines(heading, (rect.centerx, rect.top + PADDING), "amber", "centre") + 4
        for lines, (_, value) in zip(labels, rows, strict=True):
            self.write(value, (rect.right - PADDING, y), "yellow", "right")
            y = self.write_lines(lines, (rect.left + PADDING, y))
        spoken = [ctx.tr("{name}: {value}", name=label, value=value) for label, value in rows]
        self.text = "\n".join(heading + spoken)


def _read_rows(ctx: Context) -> list[tuple[str, str]]:
    tr, session = ctx.tr, ctx.session
    library, progress = session.library, session.world.progress
    # The kinds are counted apart, so that whoever has solved all of one keeps its star.
    parades = [place for place in library.puzzle_files if library.board(place).parade]
    puzzles = [each for each in library.puzzle_files if each not in parades]
    nights = [each for each in library.stage_files if is_night_stage(each)]
    stages = [each for each in library.stage_files if each not in nights]
    layouts = {stage: library.heading(stage).layout for stage in stages}
    done = totals(progress, layouts, puzzles)
    rows = [
        (tr("Lanterns"), _score(done.lanterns, len(with_lanterns(stages, puzzles)))),
        (tr("Fireflies"), _score(done.fireflies, len(LETTERS) * len(stages))),
        (tr("Puzzles"), _score(done.puzzles, len(puzzles))),
        (tr("Parade puzzles"), _score(sum(map(progress.is_lit, parades)), len(parades))),
        (tr("Night stages"), _score(sum(map(progress.is_lit, nights)), len(nights))),
    ]
    if done.ticks is not None:
        minutes, seconds = divmod(done.ticks // TICKS_A_SECOND, 60)
        label = tr("Best times, with assists") if done.assisted else tr("Best times in all")
        rows.append((label, f"{ASSISTED * done.assisted}{minutes}:{seconds:02}"))
    return rows


def _score(done: int, total: int) -> str:
    return f"★ {done}/{total}" if done >= total else f"{done}/{total}"
