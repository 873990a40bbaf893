"""What a door is called, and the card that shows its name and record."""

from pygame import Rect

from game.rules import flags
from game.rules.island.geography import Spot, is_open
from game.rules.progress import count
from game.scenes.context import Context
from game.store.bests import medal_held, stage_name
from game.ui.card import Card
from game.view.island.records import FIREFLIES, Record, record
from game.view.window import PADDING

MARGIN = 3
_ICON = 9  # The room for a small icon and the gap after it.
_MEDAL = 11


def region_name(ctx: Context, door: Spot) -> str:
    return {
        "orchard": ctx.tr("Orchard"),
        "tower": ctx.tr("Towers"),
        "harbour": ctx.tr("Harbour"),
        "summit": ctx.tr("Summit"),
        "storehouse": ctx.tr("Storehouse"),
        "loft": ctx.tr("Storehouse"),
        "festival": ctx.tr("The festival"),
    }.get(door.id.partition("-")[0], door.id)


def put_icon(ctx: Context, card: Card, name: str, frame: int, x: int, top: int) -> int:
    """Level with a line of text. Returns where the next thing goes."""
    image = ctx.sprites.get(f"island/{name}", frame)
    card.image(image, midleft=(x, top + ctx.font.height // 2 - 1))
    return x + _ICON


class Doors:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def name(self, door: Spot) -> str:
        library = self._ctx.session.library
        if door.id not in library.stage_files:
            return region_name(self._ctx, door)
        return self._ctx.tr(library.heading(door.id).name)

    def record(self, door: Spot) -> Record:
        session = self._ctx.session
        if door.id not in session.library.stage_files:
            return Record(0)
        layout = session.library.heading(door.id).layout
        kept = record(session.world.progress, door.id, layout)
        medal, assisted = medal_held(session.bests, stage_name(door.id, layout))
        return kept._replace(medal=medal) if assisted == kept.assisted else kept

    def card(self, door: Spot, title: str, room: Rect, button: bool = False) -> Card:
        """At the bottom of the room. With `button`, it says what a tap on it does."""
        ctx, font, progress = self._ctx, self._ctx.font, self._ctx.session.world.progress
        lines = font.wrap(title, room.width - 2 * PADDING - 8)
        kept = self.record(door)
        is_stage = door.id in ctx.session.library.stage_ids()
        is_shut = not is_open(door, progress)
        skipped = is_stage and kept.skipped
        time = ctx.tr("Skipped") if skipped else kept.time or "-:--.-"
        time = ctx.tr("Old course {time}", time=time) if kept.earlier else time
        note = ctx.tr("Locked") if is_shut else time if is_stage else ""
        owned = count(progress, flags.firefly(""))
        if owned < door.price:
            note = ctx.tr("Fireflies: {owned} of {price}", owned=owned, price=door.price)
        elif is_shut and door.price:
            note = ctx.tr("After the festival")
        icons = (1 + kept.assisted + FIREFLIES) * _ICON + 4 if is_stage and not is_shut else 0
        icons += _MEDAL - _ICON if icons and kept.medal else 0
        if kept.earlier and icons and font.width(note) + icons > room.width - 2 * PADDING - 4:
            note = ctx.tr("old {time}", time=kept.time)
        won = all(map(progress.is_lit, door.places)) and not skipped
        verb = "" if not button else ctx.tr("Replay") if won and is_stage else ctx.tr("Play")
        width = max(font.width(note) + icons, font.width(verb) + 16, *map(font.width, lines))
        height = (len(lines) + bool(note)) * font.height + 2 * PADDING - 2
        height += (font.height + 8) * button
        box = Rect(0, 0, width + 2 * PADDING + 4, height)
        box.midbottom = room.centerx, room.bottom - MARGIN
        card = Card(ctx, box)
        if button:
            face = Rect(0, 0, box.width - 2 * PADDING, font.height + 6)
            face.midbottom = (box.centerx, box.bottom - PADDING)
            card.frame(face, "button" if won else "plate")
            card.write(verb, (face.centerx, face.top + 3), "cream" if won else "ink", "centre")
        colour = "ice" if door.price else "amber"
        y = card.write_lines(lines, (box.centerx, box.top + PADDING - 1), colour, "centre")
        x = box.centerx - (font.width(note) + icons) // 2
        if not icons:
            card.write(note, (x, y), "silver")
            return card
        if kept.medal:
            medal = ctx.sprites.get("medals/small", kept.medal)
            card.image(medal, midleft=(x, y + font.height // 2 - 1))
        x = x + _MEDAL if kept.medal else put_icon(ctx, card, "clock", 0, x, y)
        x = card.write(note, (x, y)).right + 2
        if kept.assisted:
            x = put_icon(ctx, card, "assisted", 0, x, y)
        x += 4
        for number in range(FIREFLIES):
            x = put_icon(ctx, card, "firefly", int(number < kept.fireflies), x, y)
        return card
