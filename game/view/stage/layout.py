"""A stage's map carried on past its edges, as sets of cells that are quick to ask about."""

from itertools import compress

import pygame

from game.rules.stage import tiles
from game.rules.stage.course import Stage
from game.units import TILE, Cell

MARGIN = 32  # Cells on every side, more than any screen can see past the edge.
_WALLS = tiles.GROUND + tiles.BLOCK
_FLOORS_AND_WATER = tiles.FLOORS + tiles.WATER


class Cells:
    """A set of cells. Each row is the bits of one number, so whole rows combine at once."""

    def __init__(self, rows: list[int]) -> None:
        self._rows = rows
        self._seen: tuple[pygame.Rect | None, list[Cell]] = (None, [])

    def has(self, column: int, row: int) -> bool:
        inside = column >= -MARGIN and 0 <= row + MARGIN < len(self._rows)
        return inside and self._rows[row + MARGIN] >> column + MARGIN & 1 == 1

    def around(self, column: int, row: int) -> int:
        """A bit for each of the nine cells that have this one in their middle, row by row."""
        row, left = row + MARGIN, column + MARGIN - 1
        if left < 0 or not 0 < row < len(self._rows) - 1:
            row -= MARGIN
            return sum(self.has(column + n % 3 - 1, row + n // 3 - 1) << n for n in range(9))
        above, level, below = self._rows[row - 1 : row + 2]
        return above >> left & 7 | (level >> left & 7) << 3 | (below >> left & 7) << 6

    def within(self, area: pygame.Rect) -> list[Cell]:
        """Those in a rectangle of cells, row by row."""
        left, top = max(area.left, -MARGIN), max(area.top, -MARGIN)
        span = (1 << max(0, area.right - left)) - 1 << left + MARGIN
        cells = []
        rows = list(map(span.__and__, self._rows[top + MARGIN : max(0, area.bottom + MARGIN)]))
        for row, bits in compress(enumerate(rows, top), rows):
            while bits:
                lowest = bits & -bits
                cells.append((lowest.bit_length() - 1 - MARGIN, row))
                bits ^= lowest
        return cells

    def in_view(self, view: pygame.Rect) -> list[Cell]:
        """Those under a rectangle of pixels, which covers the same cells for frames on end."""
        area = cells_of(view)
        if area != self._seen[0]:
            self._seen = area, self.within(area)
        return self._seen[1]

    def moved(self, right: int, down: int) -> "Cells":
        rows = [0] * down + self._rows[max(0, -down) :] + [0] * -down
        return Cells([r << right if right > 0 else r >> -right for r in rows[: len(self._rows)]])

    def inner(self) -> "Cells":
        """Those with all eight neighbours in the set."""
        wide = Cells([row & row << 1 & row >> 1 for row in self._rows])
        return wide & wide.moved(0, 1) & wide.moved(0, -1)

    def under(self, roof: "Cells") -> "Cells":
        """Those that hang from `roof` in an unbroken line."""
        rows, above = [], 0
        for row, cover in zip(self._rows, roof._rows, strict=True):
            rows.append(row & above)
            above = rows[-1] | cover
        return Cells(rows)

    def from_row(self, row: int) -> "Cells":
        return Cells([0] * (row + MARGIN) + self._rows[row + MARGIN :])

    def widened(self) -> "Cells":
        return Cells([row | row << 1 | row >> 1 for row in self._rows])

    def __and__(self, other: "Cells") -> "Cells":
        return Cells([a & b for a, b in zip(self._rows, other._rows, strict=True)])

    def __or__(self, other: "Cells") -> "Cells":
        return Cells([a | b for a, b in zip(self._rows, other._rows, strict=True)])

    def __sub__(self, other: "Cells") -> "Cells":
        return Cells([a & ~b for a, b in zip(self._rows, other._rows, strict=True)])


class Layout:
    def __init__(self, stage: Stage, towering: bool) -> None:
        rows = stage.grid.rows
        sky = "".join(tile if tile in _WALLS + tiles.BACK_WALL else tiles.EMPTY for tile in rows[0])
        lasting = _WALLS + tiles.WATER + tiles.POST + tiles.BACK_WALL
        deep = "".join(tile if tile in lasting else tiles.EMPTY for tile in rows[-1])
        land = stage.start.cell[1] + 1 if towering else -MARGIN  # The first row that goes on.
        self._rows = [
            _beyond(row[0], number >= land)[::-1] + row + _beyond(row[-1], number >= land)
            for number, row in enumerate([sky] * MARGIN + list(rows) + [deep] * MARGIN, -MARGIN)
        ]
        self._right, self._bottom = len(rows[0]) + MARGIN, len(rows) + MARGIN
        self._backwards = {row: row.encode()[::-1] for row in set(self._rows)}
        self._found: dict[str, Cells] = {}

    def tile(self, column: int, row: int) -> str:
        if -MARGIN <= row < self._bottom and -MARGIN <= column < self._right:
            return self._rows[row + MARGIN][column + MARGIN]
        return tiles.EMPTY

    def cells(self, kinds: str) -> Cells:
        """Every cell that holds one of these tiles."""
        if kinds not in self._found:
            digits = bytearray(b"0" * 256)
            for code in kinds.encode():
                digits[code] = ord("1")
            bits = {row: int(codes.translate(digits), 2) for row, codes in self._backwards.items()}
            self._found[kinds] = Cells([bits[row] for row in self._rows])
        return self._found[kinds]

    def floor_below(self, column: int, row: int, reach: int) -> int | None:
        """The first row, from this one down, with a floor or the top of water in it."""
        for down in range(row, row + reach):
            if self.tile(column, down) in _FLOORS_AND_WATER:
                return down
        return None


def cells_of(area: pygame.Rect) -> pygame.Rect:
    """The rectangle of cells that covers a rectangle of pixels."""
    left, top = area.left // TILE, area.top // TILE
    return pygame.Rect(left, top, -(-area.right // TILE) - left, -(-area.bottom // TILE) - top)


def _beyond(edge: str, land: bool) -> str:
    """What lies outward from the end of a row: the land goes on, but a tower stands free."""
    if land and edge in _WALLS + tiles.WATER:
        return edge * MARGIN
    wall = edge if edge in _WALLS else tiles.GROUND if edge == tiles.BACK_WALL else tiles.EMPTY
    return wall.ljust(MARGIN, tiles.EMPTY)
