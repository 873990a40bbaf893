"""`lantern-parade route`: finds and stores the routes that prove a stage."""

import argparse
import time
from pathlib import Path

from game.content.files import ContentError
from game.content.kinds import FileKind
from game.content.library import Library
from game.devtools.arguments import check_writable, count, read_as
from game.devtools.routes import medals, proofs
from game.devtools.routes.report import report, where
from game.rules.medals import RANKS
from game.rules.routes.guide import Guide
from game.rules.routes.legs import Legs
from game.rules.routes.search import BUDGET, FOUND, Result, search
from game.rules.stage import play as rules
from game.store.medals import load_medals, medals_path
from game.units import TICKS_A_SECOND, TILE

_ONWARD_SHARE = 6  # One part in this of the budget goes first on keys that only go forward.


def main(argv: list[str], library: Library | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if bool(options.stage) == options.stale:
        parser.error("give either a stage or --stale")
    check_writable(parser, options.picture)
    library = library or Library()
    if options.medals:
        if options.stage and options.stage not in library.stage_files:
            parser.error("--medals is for the game's own stages, by ID")
        return _renew_medals(library, options.stage, options.thumb)
    return _renew(library, options.budget) if options.stale else _route(library, options)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "lantern-parade route", description="Find ways to a stage's goal and fireflies."
    )
    add = parser.add_argument
    add("stage", nargs="?", help="a stage's ID, or a file, whose routes are stored beside it")
    add("--thumb", action="store_true", help="the only input is the touch")
    add("--stale", action="store_true", help="renew every proof that is missing or fails")
    add("--medals", action="store_true", help="set medal times and ghosts, from the stored proofs")
    add("--picture", type=Path, metavar="PNG", help="draw the whole stage with its routes")
    add("--audit", action="store_true", help="also check respawns, traps, mindless play and timing")
    add("--budget", type=count, default=BUDGET, metavar="N", help="states to try for each route")
    return parser


def _route(library: Library, options: argparse.Namespace) -> int:
    place, file = options.stage, None
    if place not in library.stage_files:
        file = Path(place)
        if not file.is_file():
            raise ContentError(place, 0, "is neither a stage's ID nor a file")
        read_as(file, FileKind.STAGE)
        place = file.stem
        library.stage_files[place] = file
    guide = Guide(library.stage(place), options.thumb)
    results = []
    for claim in proofs.claims("thumb" if options.thumb else "keys"):
        path = proofs.path_of(library, place, claim)
        path = file.with_name(f"{place}-{path.name}") if file else path
        results.append(_prove(library, guide, claim, path, options.budget))
        if results[-1].outcome != FOUND:
            break
    if options.picture:
        from game.devtools.routes import picture

        picture.draw(guide.stage, [results[0].inputs, results[-1].inputs], options.picture)
    if results[-1].outcome != FOUND:
        return 1
    return int(options.audit and not report(Legs(guide, fireflies=False), results[0].inputs))


def _renew(library: Library, budget: int) -> int:
    failed = False
    for place in library.stage_files:
        for mode in proofs.MODES:
            stale = [c for c in proofs.claims(mode) if proofs.fault_in(library, place, c)]
            if not stale:
                continue
            guide = Guide(library.stage(place), mode == "thumb")
            for claim in stale:
                path = proofs.path_of(library, place, claim)
                failed |= _prove(library, guide, claim, path, budget).outcome != FOUND
    return 1 if failed else 0


def _renew_medals(library: Library, place: str | None, thumb: bool) -> int:
    """Of one stage, or else all that are missing or fail."""
    if place:
        return int(not _set_medals(library, place, thumb))
    done = [
        _set_medals(library, each, thumb)
        for each in library.stage_files
        for thumb in (True, False)
        if not medals_path(library, each, thumb).exists() or medals.fault_in(library, each, thumb)
    ]
    return int(not all(done))


def _set_medals(library: Library, place: str, thumb: bool) -> bool:
    began, mode = time.process_time(), proofs.MODES[thumb]
    try:
        if (fault := proofs.verdict(library, place, mode)) != proofs.OK:
            raise medals.NoGhost(f"its proofs come first: {fault}")
        replays = [proofs.load(library, place, claim) for claim in proofs.claims(mode)]
        routes = [[intent.buttons for intent in replay.intents()] for replay in replays]
        by_thumb = () if thumb else load_medals(library, place, thumb=True)
        found = medals.set_medals(library.stage(place), routes, by_thumb)
    except medals.NoGhost as error:
        print(place, f"{mode}-medals", "not set", error, sep="\t", flush=True)
        return False
    medals.store(library, place, thumb, found)
    times = (
        f"{rank} {each.ticks / TICKS_A_SECOND:.1f} s"
        for rank, each in zip(RANKS, found, strict=True)
    )
    effort = f"in {time.process_time() - began:.1f} s"
    print(place, f"{mode}-medals", FOUND, ", ".join(times), effort, sep="\t", flush=True)
    return True


def _prove(library: Library, guide: Guide, claim: proofs.Claim, path: Path, budget: int) -> Result:
    began = time.process_time()
    stage, legs = guide.stage, Legs(guide, claim.fireflies)
    tries = [(legs, budget)]
    if not guide.thumb:
        tries.insert(0, (Legs(guide, claim.fireflies, onward=True), budget // _ONWARD_SHARE))
    for legs, most in tries:
        if (result := search(legs, rules.start(stage), claim.offset, most)).outcome == FOUND:
            break
    if result.outcome == FOUND:
        proofs.store(library, stage.id, result.inputs, path)
        summary = f"{len(result.inputs) / 60:.1f} s of play"
    else:
        body, end = result.last.state.body, legs.ends[result.last.leg]
        summary = (
            f"got as far as {where((int(body.x // TILE), int(body.y // TILE)))}, "
            f"bound for the {end.kind} at {where(end.cell)}"
        )
    effort = f"{result.expanded} states in {time.process_time() - began:.1f} s"
    print(stage.id, claim.name, result.outcome, summary, effort, sep="\t", flush=True)
    return result
