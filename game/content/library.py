"""Every place and conversation by name, each read once and only when first needed."""

from pathlib import Path

from game.content.dialogue import load_script
from game.content.files import ASSETS, ContentError, digest, read_lines
from game.content.island import load_island
from game.content.puzzles import Puzzle, load_puzzle
from game.content.stage import load_stage
from game.rules.island import Island
from game.rules.sokoban.play import Board
from game.rules.stage import Stage
from game.rules.talk import Script
from game.rules.world import FESTIVAL, ISLAND

_REGIONS = ("orchard", "tower", "harbour", "summit")


class Library:
    def __init__(self, root: Path = ASSETS) -> None:
        self.root = root
        self.stage_files = _by_name(root / "stages")
        self.puzzle_files = _by_name(root / "puzzles")
        self._stages: dict[str, Stage] = {}
        self._puzzles: dict[str, Puzzle] = {}
        self._island: Island | None = None
        self._script: Script | None = None

    def places(self) -> list[str]:
        return [ISLAND, *self.stage_files, *self.puzzle_files, FESTIVAL]

    def kind(self, place: str) -> str:
        if place in self.stage_files:
            return "stage"
        if place in self.puzzle_files:
            return "puzzle"
        return place if place in (ISLAND, FESTIVAL) else ""

    def stage(self, place: str) -> Stage:
        if place not in self._stages:
            self._stages[place] = load_stage(self.stage_files[place], self.root / "profiles")
        return self._stages[place]

    def puzzle(self, place: str) -> Puzzle:
        if place not in self._puzzles:
            self._puzzles[place] = load_puzzle(self.puzzle_files[place])
        return self._puzzles[place]

    def board(self, place: str) -> Board:
        return self.puzzle(place).board

    def island(self) -> Island:
        if self._island is None:
            self._island = load_island(self.root / "island")
        return self._island

    def script(self) -> Script:
        if self._script is None:
            self._script = load_script(self.root / "dialogue")
        return self._script

    def load_all(self) -> None:
        """Read every file now. Raises ContentError at the first mistake or dead name."""
        for place in self.stage_files:
            self.stage(place)
        for place in self.puzzle_files:
            self.puzzle(place)
        script = self.script()
        self.island()
        for path in (self.root / "island" / "spots.txt", self.root / "island" / "story.txt"):
            for number, line in enumerate(read_lines(path), 1):
                match line.split():
                    case ["talk", name, *_] if name not in script:
                        raise ContentError(path, number, f"there is no conversation {name!r}")
                    case ["enter", name, *_] if not self.kind(name):
                        raise ContentError(path, number, f"there is no place {name!r}")

    def fingerprints(self, place: str) -> dict[str, str]:
        """A digest of each file that decides how a place plays, by its name in assets."""
        files = {}
        if place in self.stage_files:
            files[f"stages/{place}.txt"] = self.stage_files[place]
            for name in self.stage(place).profiles:
                files[f"profiles/{name}.txt"] = self.root / "profiles" / f"{name}.txt"
        elif place in self.puzzle_files:
            return {f"puzzles/{place}.txt": self.board(place).key}
        elif place == ISLAND:
            parts = sorted((self.root / ISLAND).glob("*.txt"))
            return {ISLAND: digest(",".join(map(_digest, parts)))}
        return {name: _digest(path) for name, path in files.items()}


def _digest(path: Path) -> str:
    lines = [line for line in read_lines(path) if line and not line.startswith(";")]
    return digest("\n".join(lines))


def _by_name(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.txt"), key=_story_order)}


def _story_order(path: Path) -> tuple[int, str, int, str]:
    region, _, number = path.stem.rpartition("-")
    rank = _REGIONS.index(region) if region in _REGIONS else len(_REGIONS)
    return rank, region, len(number), number
