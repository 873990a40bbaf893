"""The album's page of stages: each one's lantern, fireflies and medal."""

import json
from functools import cache, partial
from itertools import groupby

from game.content.files import ASSETS
from game.rules import flags
from game.rules.commands import Travel
from game.rules.island.geography import door_to, open_doors
from game.rules.medals import GOLD
from game.rules.progress import count, is_night_stage
from game.rules.stage.things.firefly import LETTERS
from game.rules.talk.message import BREAK
from game.scenes.album.entries import Caption, Entry, Section
from game.scenes.context import Context
from game.scenes.island.doors import region_name
from game.store.album import Album, best_medal, total
from game.ui.menu import Item
from game.view import album
from game.view.island.records import MEDAL_NAMES, clock, record

WHEREABOUTS = ASSETS / "built" / "fireflies.json"


def stage_sections(ctx: Context, everything: Album) -> list[Section]:
    scores, island = everything["stage"], ctx.session.library.island()
    opened = {door.id for door in open_doors(island, ctx.session.world.progress)}
    sections = []
    for _, group in groupby(scores, lambda place: place.rpartition("-")[0]):
        places = list(group)
        first = places[0]
        title = ctx.tr("Night") if is_night_stage(first) else region_name(ctx, island.spots[first])
        entries = [_entry(ctx, place, place in opened) for place in places]
        score = total({place: scores[place] for place in places})
        sections.append(Section(title, score, entries, album.MEDAL_SIZE))
    return sections


@cache
def _whereabouts() -> dict[str, dict[str, int]]:
    table: dict[str, dict[str, int]] = json.loads(WHEREABOUTS.read_bytes())
    return table


def _entry(ctx: Context, place: str, is_open: bool) -> Entry:
    tr, session = ctx.tr, ctx.session
    heading, progress = session.library.heading(place), session.world.progress
    lit, medal = progress.is_lit(place), best_medal(session.library, session.bests, place)
    along = _whereabouts().get(place) or dict.fromkeys(LETTERS, 0)
    caught = [progress.has(flags.firefly(place, letter)) for letter in along]
    missing = [
        share for share, got in zip(along.values(), caught, strict=True) if share * (not got)
    ]

    lines = []
    kept = record(progress, place, heading.layout)
    if not lit:
        lines.append(tr("Its lantern is still dark.") if is_open else _how_to_open(ctx, place))
    elif kept.ticks is not None and not kept.earlier:
        name = tr(MEDAL_NAMES[medal - 1]) if medal else tr("Best")
        lines.append(f"{name} {clock(kept.ticks, kept.assisted)}")
    if lit and missing:
        lines.append(tr("A firefly waits {share}% of the way along.", share=missing[0]))
    elif lit and medal < GOLD:
        lines.append(tr("Next: {medal}. Race its ghost!", medal=tr(MEDAL_NAMES[medal])))

    go = Item(tr("Go there"), partial(session.send, Travel(place))) if is_open else None
    number = place.rpartition("-")[2]
    sticker = partial(album.medal, ctx.sprites, ctx.colours, number, lit, medal, caught)
    return Entry(Caption(tr(heading.name), BREAK.join(lines), go), sticker)


def _how_to_open(ctx: Context, place: str) -> str:
    door = door_to(ctx.session.library.island(), place)
    have = count(ctx.session.world.progress, flags.firefly(""))
    if door and have < door.price:
        return ctx.tr(
            "It opens for {count} fireflies. You have {have}.", count=door.price, have=have
        )
    return ctx.tr("The way here opens as the story goes on.")
