import pytest

from game.content.dialogue import load_dialogue
from game.rules.commands import read_command
from game.rules.events import Event, WorldEvent
from game.rules.progress import Progress
from game.rules.talk import conversation as talk

SCRIPT = """
= hello if met
owl: Again.

= hello
owl: One.
set met
[met] owl: Two.
[!met] owl: Never.
owl: Well?
> Leave -> away
> Stay
owl: Good.
goto last

= last
owl: Three.
set done

= away
enter festival
owl: Unheard.

= locked if key
owl: Open.
"""
NEXT, SKIP = ("next",), ("skip",)


@pytest.fixture
def play(tmp_path):
    (tmp_path / "a.txt").write_text(SCRIPT)
    script = load_dialogue(tmp_path).script

    def run(name, *commands, flags=()):
        """The line up at the end, or None, and every event on the way."""
        state, events = talk.start(script, name, Progress(frozenset(flags)))
        for command in commands:
            known = frozenset([*flags, *(event.name for event in events)])
            state, more = talk.step(script, state, Progress(known), read_command(command))
            events += more
        return state and talk.current(script, state).text, events

    return run


def test_the_first_version_that_holds_is_played(play):
    assert play("hello") == ("One.", [])
    assert play("hello", flags=["met"]) == ("Again.", [])


@pytest.mark.parametrize("name", ["locked", "unknown"])
def test_nothing_opens_without_a_version_to_play(play, name):
    assert play(name) == (None, [])


def test_a_flag_counts_for_the_very_next_line(play):
    assert play("hello", NEXT) == ("Two.", [Event(WorldEvent.FLAG, name="met")])
    assert play("hello", NEXT, NEXT)[0] == "Well?"


@pytest.mark.parametrize(
    "command", [(), NEXT, SKIP, ("choose", 2), ("choose", -1), ("choose", "0")]
)
def test_only_a_real_choice_gets_past_a_question(play, command):
    assert play("hello", SKIP, command)[0] == "Well?"


def test_a_choice_with_no_target_goes_on(play):
    assert play("hello", SKIP, ("choose", 1))[0] == "Good."
    assert play("hello", SKIP, ("choose", 1), NEXT)[0] == "Three."


def test_entering_a_place_ends_the_conversation(play):
    line, events = play("hello", SKIP, ("choose", 0))
    assert (line, events[-1]) == (None, Event(WorldEvent.ENTER, name="festival"))


def test_skipping_has_the_effects_of_reading(play):
    read = play("hello", NEXT, NEXT, ("choose", 1), NEXT, NEXT)
    assert play("hello", SKIP, ("choose", 1), SKIP) == read
    assert read == (None, [Event(WorldEvent.FLAG, name="met"), Event(WorldEvent.FLAG, name="done")])
