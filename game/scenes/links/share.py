"""Hands a run to the player: as a link, as a code where there is no address, or as a file."""

from game.content.courses.course import Course
from game.content.courses.kinds import MADE
from game.rules.stage.run import Run
from game.scenes.context import Context
from game.scenes.files import offer
from game.scenes.menus.confirm import ConfirmScene
from game.store.links import LONGEST_LINK, Link, write_link
from game.store.runs import MAX_MINUTES, TooLong, fits

_FILE = "lantern-parade-race.txt"


def share(ctx: Context, course: Course, run: Run | None, words: str = "") -> None:
    """`words` are a few lines to send with it. Call it from a press, as browsers insist."""
    tr, address = ctx.tr, ctx.host.address()
    if run and not fits(run):
        limit = tr("This run is too long to send. The limit is {count} minutes.", count=MAX_MINUTES)
        ctx.notices.add(limit)
        return
    try:
        link = write_link(Link(course, run, ctx.sprites.outfit), address)
    except TooLong:
        ctx.notices.add(tr("This is too big for a link. Save it as a file, and send that."))
        return
    made = course.kind in MADE

    def as_file() -> None:
        how = tr("To race me, drop this file on Lantern Parade, or choose it under “Enter a code”.")
        if made:
            how = tr(
                "To play, drop this file on Lantern Parade, or choose it under “Enter a code”."
            )
        offer(ctx, _FILE, _lines(words, how, link) + "\n")

    if len(link) > LONGEST_LINK:
        question = tr("This run is too long for a link.<br>Send it as a file instead.")
        if made:
            question = tr("This is too big for a link.<br>Send it as a file instead.")
        ctx.stack.push(ConfirmScene(ctx, question, tr("Download"), as_file, tr("Cancel")))
        return
    how = "" if address else tr("To race me, paste this under “Enter a code” in Lantern Parade:")
    if made and not address:
        how = tr("To play, paste this under “Enter a code” in Lantern Parade:")
    if not ctx.host.share(_lines(words, how, link)):
        as_file()


def _lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)
