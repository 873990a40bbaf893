"""Every place and conversation by name, each read once and only when first needed.

The readers of stages are imported late too, so that the title does not wait for them.
"""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.dialogue import Dialogue, load_dialogue
from game.content.files import ASSETS, ContentError, digest, read_bytes, read_lines, text_files
from game.content.island import load_island
from game.content.lines import digest_of
from game.content.puzzles import Puzzle, load_puzzle
from game.content.revisions import file_digest, revision_path, revisions_used
from game.content.stage.heading import Heading, read_heading
from game.content.stage.plan import REGIONS, StagePlan
from game.rules import modes
from game.rules.editions import Edition
from game.rules.island.geography import Island
from game.rules.sokoban.board import Board
from game.rules.stage.course import Stage
from game.rules.stage.mover import Profile
from game.rules.state import ISLAND
from game.rules.talk.conversation import Script

if TYPE_CHECKING:
    from game.content.directions import Acts
    from game.content.endless.tower import Builder
    from game.content.finds import Find
    from game.content.quips import Quips


class Library:
    def __init__(self, root: Path = ASSETS) -> None:
        self.root = root
        self.stage_files = _by_name(root / "stages")
        self.profile_files = _by_name(root / "profiles")
        self.puzzle_files = _by_name(root / "puzzles")
        self._plans: dict[str, StagePlan] = {}
        self._stages: dict[str, Stage] = {}
        self._headings: dict[str, Heading] = {}
        self._puzzles: dict[str, Puzzle] = {}
        self._tower: tuple[str, Builder] | None = None
        self._island: Island | None = None
        self._quips: Quips | None = None
        self._finds: list[Find] | None = None
        self._dialogue: Dialogue | None = None
        self._acts: Acts | None = None

    def as_recorded(self, uses: Mapping[str, str]) -> "Library":
        """A library with the released revisions that a replay used, in place of today's."""
        library = self.reopened()
        for place, path in revisions_used(self.root, "stages", uses).items():
            # A file that was asked for by its path is played as it is.
            if self.stage_files.get(place, path).is_relative_to(self.root):
                library.stage_files[place] = path
        library.profile_files |= revisions_used(self.root, "profiles", uses)
        library.puzzle_files |= revisions_used(self.root, "puzzles", uses)
        return library

    def reopened(self) -> "Library":
        """The same places, with every file to be read afresh."""
        library = Library(self.root)
        library.stage_files |= self.stage_files
        library._plans |= self._plans
        return library

    def copy(self) -> "Library":
        """One that shares what has been read, and whose stages can be changed apart."""
        library = Library.__new__(Library)
        for name, part in vars(self).items():
            setattr(library, name, part.copy() if type(part) is dict else part)
        return library

    def use_stage_file(self, place: str, path: Path) -> None:
        self.stage_files[place] = path
        self._stages.pop(place, None)
        self._headings.pop(place, None)

    def places(self) -> list[str]:
        return modes.places(self)

    def stage_ids(self) -> list[str]:
        return list(self.stage_files | self._plans)

    def puzzle_ids(self) -> list[str]:
        return list(self.puzzle_files)

    def add_stage(self, place: str, plan: StagePlan) -> None:
        """Make a stage that is no file playable. Raises PlanFault."""
        from game.content.stage.compiler import compile_stage

        self._stages[place] = compile_stage(plan, place, self.profile)
        self._plans[place] = plan

    def stage(self, place: str) -> Stage:
        if place not in self._stages and place in self._plans:
            self.add_stage(place, self._plans[place])
        elif place not in self._stages:
            from game.content.stage.files import load_stage

            self._stages[place] = load_stage(self.stage_files[place], place, self.profile)
        return self._stages[place]

    def let_go(self, but: str) -> None:
        """Forget the compiled stages, which are read again when next wanted."""
        self._stages = {but: self._stages[but]} if but in self._stages else {}

    def heading(self, place: str) -> Heading:
        """Of a stage that is a file."""
        if place not in self._headings:
            self._headings[place] = read_heading(self.stage_files[place])
        return self._headings[place]

    def profile(self, who: str, edition: Edition) -> Profile:
        from game.content.profile import load_profile

        if who in edition.profiles:
            return load_profile(revision_path(self.root, "profiles", who, edition.profiles[who]))
        return load_profile(self.profile_files[who])

    def puzzle(self, place: str, key: str = "") -> Puzzle:
        """Today's, unless `key` is that of a board that was once released under this name."""
        if place not in self._puzzles:
            self._puzzles[place] = load_puzzle(self.puzzle_files[place])
        if key in ("", self._puzzles[place].board.key):
            return self._puzzles[place]
        earlier = revisions_used(self.root, "puzzles", {f"puzzles/{place}.txt": key})
        return load_puzzle(earlier[place]) if earlier else self._puzzles[place]

    def board(self, place: str, key: str = "") -> Board:
        return self.puzzle(place, key).board

    def first_key(self, place: str) -> str:
        puzzle = self.puzzle(place)
        return puzzle.replaces or puzzle.board.key

    def tower(self, place: str) -> "Builder":
        """Only the latest is kept."""
        if self._tower is None or self._tower[0] != place:
            from game.content.endless.tower import builder_for

            self._tower = place, builder_for(self.root, place)
        return self._tower[1]

    def island(self) -> Island:
        if self._island is None:
            self._island = _read_island(self.root / "island")
        return self._island

    def script(self) -> Script:
        return self._read_dialogue().script

    def acts(self) -> "Acts":
        if self._acts is None:
            from game.content.directions import read_acts

            self._acts = read_acts(self._read_dialogue().asides, self.island())
        return self._acts

    def quips(self) -> "Quips":
        from game.content.quips import load_quips

        if self._quips is None:
            self._quips = load_quips(self.root / "parade" / "quips.txt")
        return self._quips

    def finds(self) -> "list[Find]":
        from game.content.finds import load_finds

        if self._finds is None:
            paths = (self.root / folder / "finds.txt" for folder in ("parade", "island"))
            self._finds = [find for path in paths for find in load_finds(path)]
        return self._finds

    def load_all(self) -> None:
        """Read every file now. Raises ContentError at the first mistake or dead name."""
        for place in self.stage_files:
            self.stage(place)
        for place in self.puzzle_files:
            self.puzzle(place)
        self.quips()
        self.finds()
        script = self.script()
        self.acts()
        for path in (self.root / "island" / "spots.txt", self.root / "island" / "story.txt"):
            for number, line in enumerate(read_lines(path), 1):
                match line.split():
                    case ["talk", name, *_] if name not in script:
                        raise ContentError(path, number, f"there is no conversation {name!r}")
                    case ["enter", name, *_] if name not in self.places():
                        raise ContentError(path, number, f"there is no place {name!r}")

    def fingerprints(self, place: str) -> dict[str, str]:
        """A digest of each file that decides how a place plays, by its name in assets."""
        if place in self.stage_ids():
            stage = self.stage(place)
            changeable = [who for who in stage.profiles if who not in stage.edition.profiles]
            names = [f"stages/{place}.txt", *(f"profiles/{who}.txt" for who in changeable)]
        else:
            names = [ISLAND if place == ISLAND else f"puzzles/{place}.txt"]
        return {name: found for name in names if (found := self.fingerprint(name))}

    def fingerprint(self, name: str) -> str:
        """Of one such name; "" if there is no such file."""
        match name.removesuffix(".txt").split("/"):
            case ["stages", place] if place in self._plans:
                from game.content.stage.text import write_stage

                return digest_of(write_stage(self._plans[place]).split("\n"))
            case ["stages", place] if place in self.stage_files:
                return file_digest(self.stage_files[place])
            case ["profiles", who] if who in self.profile_files:
                return file_digest(self.profile_files[who])
            case ["puzzles", place] if place in self.puzzle_files:
                return self.board(place).key
            case ["island"]:
                return digest(",".join(map(file_digest, sorted(self.root.glob("island/*.txt")))))
        return ""

    def _read_dialogue(self) -> Dialogue:
        if self._dialogue is None:
            self._dialogue = load_dialogue(self.root / "dialogue")
        return self._dialogue


def _read_island(folder: Path) -> Island:
    return _island_as_of(folder, digest(str([read_bytes(path) for path in text_files(folder)])))


@lru_cache(maxsize=1)
def _island_as_of(folder: Path, _contents: str) -> Island:
    """Kept while its files stay the same, so that the page's build can read it ahead of time."""
    return load_island(folder)


def _by_name(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(text_files(folder), key=_story_order)}


def _story_order(path: Path) -> tuple[int, str, int, str]:
    region, _, number = path.stem.rpartition("-")
    rank = REGIONS.index(region) if region in REGIONS else len(REGIONS)
    return rank, region, len(number), number
