"""The album's pages, each with a tab."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.text import mark
from game.content.wardrobe import HAT, LANTERN, WEARABLES
from game.rules.commands import Go
from game.scenes.album.entries import Caption, Entry, Section
from game.scenes.album.stages import stage_sections
from game.scenes.context import Context
from game.scenes.shelf.standing import standing_of
from game.scenes.wardrobe.scene import open_wardrobe
from game.store.album import Album, Scores, total
from game.store.wardrobe import deeds
from game.ui.menu import Item
from game.view import album


class Page(NamedTuple):
    title: str
    icon: str  # A sprite.
    kinds: tuple[str, ...]
    sections: Callable[[Context, Album], list[Section]]


def _finds(ctx: Context, scores: Scores, kind: str, title: str) -> Section:
    tr = ctx.tr
    entries: list[Entry] = []
    for find in ctx.session.library.finds():
        if find.kind == kind:
            got = scores[find.id].whole
            caption = (
                Caption(tr(find.name), tr(find.line)) if got else Caption("???", tr(find.hint))
            )
            sticker = partial(
                album.photo, ctx.sprites, ctx.colours, find.picture, got, len(entries)
            )
            entries.append(Entry(caption, sticker))
    return Section(title, total(scores), entries, album.PHOTO_SIZE, columns=4)


def _friends(ctx: Context, scores: Album) -> list[Section]:
    return [_finds(ctx, scores["friend"], "friend", ctx.tr("Friends"))]


def _island(ctx: Context, scores: Album) -> list[Section]:
    titles = {"secret": ctx.tr("Secrets"), "errand": ctx.tr("Errands")}
    return [_finds(ctx, scores[kind], kind, title) for kind, title in titles.items()]


def _puzzles(ctx: Context, scores: Album) -> list[Section]:
    sections = []
    for parade, title in enumerate((ctx.tr("Puzzles"), ctx.tr("Parade puzzles"))):
        own = {
            place: score
            for place, score in scores["puzzle"].items()
            if bool(ctx.session.library.board(place).parade) == parade
        }
        entries = [_puzzle(ctx, place) for place in own]
        sections.append(Section(title, total(own), entries, album.BOARD_SIZE, columns=5))
    return sections


def _puzzle(ctx: Context, place: str) -> Entry:
    tr, session = ctx.tr, ctx.session
    puzzle, progress = session.library.puzzle(place), session.world.progress
    standing = standing_of(ctx, place)
    solved = progress.is_lit(place)
    text = standing.words if solved else tr("Not solved yet. Ask for a hint if it sticks.")
    title = tr("{number}. {title}", number=place.rpartition("-")[2], title=tr(puzzle.title))
    play = Item(tr("Replay") if solved else tr("Play"), partial(session.send, Go(place)))
    rows = puzzle.board.rows
    sticker = partial(album.board, ctx.sprites, ctx.colours, rows, solved, standing.starred)
    return Entry(Caption(title, text, play), sticker)


def _wardrobe(ctx: Context, scores: Album) -> list[Section]:
    tr, sections = ctx.tr, []
    done = deeds(ctx.session.world.progress, ctx.session.bests)
    dress = Item(tr("Dress up"), partial(open_wardrobe, ctx))
    for kind, title in ((HAT, tr("Hats")), (LANTERN, tr("Lantern colours"))):
        own = {thing: scores["wear"][thing.id] for thing in WEARABLES if thing.kind == kind}
        entries: list[Entry] = []
        for thing, (got, _) in own.items():
            tally = f" {thing.done(done)}/{thing.needs}" * (thing.needs > 1)
            caption = Caption(tr(thing.name), "" if got else tr(thing.hint) + tally, dress)
            picture = (ctx.sprites, ctx.colours, thing.sprite, bool(got), len(entries))
            entries.append(Entry(caption, partial(album.photo, *picture)))
        score = total({thing.id: score for thing, score in own.items()})
        sections.append(Section(title, score, entries, album.PHOTO_SIZE, columns=4))
    return sections


PAGES = (
    Page(mark("Friends"), "album/friends", ("friend",), _friends),
    Page(mark("Medals"), "album/medals", ("stage",), stage_sections),
    Page(mark("Puzzles"), "album/puzzles", ("puzzle",), _puzzles),
    Page(mark("Secrets"), "album/secrets", ("secret", "errand"), _island),
    Page(mark("Wardrobe"), "album/wardrobe", ("wear",), _wardrobe),
)
