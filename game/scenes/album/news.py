"""Says so when a secret or an errand goes into the album."""

from game.rules.events import Event, WorldEvent
from game.rules.flags import Flag, errand, secret
from game.scenes.context import Context


def tell_of_finds(ctx: Context, events: list[Event]) -> None:
    for flag in (Flag(event.name) for event in events if event.kind is WorldEvent.FLAG):
        if flag.startswith((secret(""), errand(""))):
            for find in (each for each in ctx.session.library.finds() if each.flag == flag):
                ctx.notices.add(ctx.tr("Added to the album: {name}", name=ctx.tr(find.name)))
