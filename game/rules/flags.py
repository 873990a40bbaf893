"""The names under which progress is stored. Saves and the story's files depend on the spelling."""

from typing import NewType

Flag = NewType("Flag", str)
RecordName = NewType("RecordName", str)

OPENED = Flag("opened")  # The opening has been seen.
FESTIVAL = Flag("festival")  # The story is finished.

# Given "", each of these is the beginning that all of its kind share, for `progress.count`.


def lit(place: str) -> Flag:
    return Flag(f"lit:{place}")


def seen(place: str) -> Flag:
    """Its lantern has been seen to catch on the island."""
    return Flag(f"seen:{place}")


def joined(who: str) -> Flag:
    return Flag(f"joined:{who}")


def secret(name: str) -> Flag:
    return Flag(f"secret:{name}")


def errand(name: str) -> Flag:
    """It has been done."""
    return Flag(f"errand:{name}")


def asked(errand: str) -> Flag:
    return Flag(f"asked:{errand}")


def managed(errand: str) -> Flag:
    """The parade has done its part. `errand` follows, once the thanks have been heard."""
    return Flag(f"managed:{errand}")


def deed(name: str) -> Flag:
    """Something done that the rules do not keep, such as winning a medal."""
    return Flag(f"deed:{name}")


def firefly(stage: str, letter: str = "") -> Flag:
    return Flag(f"firefly:{stage}:{letter}" if stage else "firefly:")


def found(stage: str, who: str = "") -> Flag:
    """Someone was freed in that stage."""
    return Flag(f"found:{stage}:{who}" if stage else "found:")


def best_time(stage: str, assisted: bool = False, layout: int = 1) -> RecordName:
    course = stage if layout == 1 else f"{stage}@{layout}"
    return RecordName(f"{'assisted-time' if assisted else 'time'}:{course}")


def fewest_moves(board_key: str) -> RecordName:
    return RecordName(f"moves:{board_key}")


def fewest_pushes(board_key: str) -> RecordName:
    return RecordName(f"pushes:{board_key}")
