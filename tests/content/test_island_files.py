import pytest

from game.content.files import ContentError
from game.content.island import load_island

FILES = {
    "ground.txt": "~~~~~\n~...~\n~.-.~\n~~~~~",
    "props.txt": "T oak 2 1\n* flowers 1 0 if lit:*>=1\n.....\n.T+..\n...*.\n.....",
    "spots.txt": "start 1 2\ndoor shed 2 1\n  enter orchard-1 if key\n  talk locked",
    "story.txt": "talk opening if !opened\n= Find the shed\ngoal shed if !lit:orchard-1",
    "errands.txt": "",
}


def load(folder, **changed):
    for name, text in FILES.items():
        text = changed.get(name.removesuffix(".txt"), text)
        (folder / name).write_bytes(text.encode())
    return load_island(folder)


def test_a_small_island(tmp_path):
    island = load(tmp_path)
    assert island.floor == {(3, 1), (1, 2), (2, 2), (3, 2)}
    assert island.roads == {(2, 2)}
    assert island.spots["shed"].replies == (
        ("enter", "orchard-1", ("key",)),
        ("talk", "locked", ()),
    )
    assert island.goals == (("shed", "Find the shed", ("!lit:orchard-1",)),)


def test_byte_order_marks_line_ends_and_trailing_spaces_change_nothing(tmp_path):
    messy = {name[:-4]: "\ufeff" + text.replace("\n", "  \r\n") for name, text in FILES.items()}
    assert load(tmp_path, **messy) == load(tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("ground", "", 0, "no rows"),
        ("ground", "~~~\n~~", 2, "first row has 3"),
        ("ground", "; note\n~?~", 2, "'?' is not a kind of ground"),
        ("ground", "~" * 257, 1, "limit of 256"),
        ("props", "T oak 1", 1, "expected a letter"),
        ("props", "T oak one 1", 1, "two numbers"),
        ("props", "T oak 1 1 if key", 1, "depth of 0"),
        ("props", "T oak 1 1\nT pine 1 1", 2, "already has a meaning"),
        ("props", "T oak 999 999\nT....", 2, "reaches outside"),
        ("props", "..Z..", 1, "not in the legend"),
        ("props", "....", 1, "must be 5 by 4"),
        ("props", ".....", 0, "has 1 rows"),
        ("spots", "door shed 2 1", 0, "no start"),
        ("spots", "start 0 0", 1, "not on open ground"),
        ("spots", "talk hello", 1, "under a spot"),
        ("spots", "door shed 2 2", 1, "below door"),
        ("spots", "thing well 9 9 well", 1, "outside the map"),
        ("spots", "person owl 1 2", 1, "needs a sprite"),
        ("spots", "door shed 2 1\ndoor shed 3 1", 2, "already a spot"),
        ("spots", "door shed 2 1 if", 1, "expected a condition"),
        ("spots", "door shed 2 1 if lit*=3", 1, "not a condition"),
        ("spots", "way ice 4 1 2 1", 1, "outside the map"),
        ("spots", "fixture nest 1 1 nest high", 1, "two numbers"),
        ("errands", "marks star 1,2", 1, "expected 'errand"),
        ("errands", "errand hop frog dance", 1, "not one of stand"),
        ("errands", "errand hop toad stand", 1, "is called 'toad'"),
        ("errands", "errand hop frog stand 2", 1, "only tread and pass"),
        ("errands", "errand hop frog tread 0", 1, "from 1 up"),
        ("errands", "errand hop frog stand\nmarks star 0,0", 2, "0,0 is not open ground"),
        ("errands", "errand hop frog stand\nmarks star 1,2 1,2", 2, "twice"),
        ("errands", "errand hop frog stand\nmarks star 12", 2, "two numbers"),
        ("errands", "errand hop frog stand\n= Hop\nmarks star 1,2 2,2", 1, "'errand-hop'"),
        ("story", "talk opening", 1, "talk ID if"),
        ("story", "= Go\ngoal barn", 2, "no spot named 'barn'"),
    ],
)
def test_a_broken_file_gives_its_name_line_and_cause(tmp_path, name, text, line, cause):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, **{name: text})
    assert (caught.value.path.stem, caught.value.line) == (name, line)
    assert cause in caught.value.cause
