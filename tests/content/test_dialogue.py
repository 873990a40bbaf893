import pytest

from game.content.dialogue import NAMES, load_dialogue
from game.content.files import ASSETS, ContentError
from game.rules.commands import SkipTalk
from game.rules.progress import FRIENDS, VILLAGERS, Progress
from game.rules.talk import conversation as talk
from game.rules.talk.conversation import Action, Choice, Line, Version

STORY = load_dialogue(ASSETS / "dialogue").script


def test_a_file_loads_with_a_bom_crlf_and_trailing_spaces(tmp_path):
    text = "; Note\n= a if x !y \n[z] fox worried: Hm: *so*. \n> Yes -> a\n: A sign.\nset x\n"
    (tmp_path / "a.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    question = Line("Hm: *so*.", "fox", "worried", (Choice("Yes", "a"),), ("z",))
    steps = (question, Line("A sign."), Action("set", "x"))
    assert load_dialogue(tmp_path).script == {"a": (Version(("x", "!y"), steps),)}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("fox: Hi", 1, "'= name' before"),
        ("= a b", 1, "= name if condition"),
        ("= a if x*>", 1, "is not flag"),
        ("= a\n= a if x", 2, "can never play"),
        ("= a\nwolf: Hi", 2, "nobody is called 'wolf'"),
        ("= a\nowl worried: Hi", 2, "not 'worried'"),
        ("= a\nJust some words", 2, "expected 'speaker: words'"),
        ("= a\nfox:", 2, "no words"),
        ("= a\nfox: *Hi", 2, "closing *"),
        ("= a\nfox: <b>Hi", 2, "only tags"),
        ("= a\n[x fox: Hi", 2, "closing ]"),
        ("= a\nset", 2, "one name"),
        ("= a\nset !x", 2, "one name"),
        ("= a\n> Yes", 2, "must follow"),
        ("= a\nfox: Hi" + "\n> Yes" * 4, 6, "at most 3"),
        ("= a\nfox: Hi\n> Yes -> b", 3, "no conversation named 'b'"),
        ("= a\ngoto b\n= b\nfox: Hi\ngoto a", 2, "circle"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, text, line, cause):
    (tmp_path / "bad.txt").write_text(text)
    with pytest.raises(ContentError) as caught:
        load_dialogue(tmp_path)
    assert f"bad.txt:{line}: " in str(caught.value)
    assert cause in caught.value.cause


def test_everyone_has_a_name():
    assert sorted(NAMES) == sorted(FRIENDS + VILLAGERS)


@pytest.mark.parametrize("who", FRIENDS[1:] + VILLAGERS)
def test_everyone_joins_even_when_skipped_and_has_new_things_to_say(who):
    opened, _ = talk.start(STORY, f"join-{who}", Progress())
    closed, events = talk.step(STORY, opened, Progress(), SkipTalk())
    assert (closed, [event.name for event in events]) == (None, [f"joined:{who}"])
    moments = [(f"joined:{who}",), (f"joined:{who}", "festival")]
    said = {talk.start(STORY, f"talk-{who}", Progress(frozenset(flags)))[0] for flags in moments}
    assert len(said - {None}) == 2
