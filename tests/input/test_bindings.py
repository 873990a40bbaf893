from hypothesis import given
from hypothesis import strategies as st

from game.input.bindings import DEFAULTS, REBINDABLE, menu_table, play_table, rebind

CODES = sorted(
    {code for actions in DEFAULTS.values() for codes in actions.values() for code in codes}
)


def test_a_taken_key_is_swapped():
    table = play_table(rebind({}, "dash", "Space"))
    assert "dash" in table["Space"]
    assert "jump" not in table["Space"]
    assert "jump" in table["ShiftLeft"]


def test_a_spare_key_gives_way():
    assert play_table(rebind({}, "jump", "KeyA"))["KeyA"] & {"jump", "left"} == {"jump"}


def test_the_pause_key_cannot_be_taken():
    assert rebind({}, "jump", "Escape") is None
    assert rebind({}, "jump", "Pad9") is None


@given(st.lists(st.tuples(st.sampled_from(REBINDABLE), st.sampled_from(CODES)), max_size=20))
def test_no_rebinding_locks_the_player_out(choices):
    chosen = {}
    for action, code in choices:
        chosen = rebind(chosen, action, code) or chosen
    play, menu = play_table(chosen), menu_table(chosen)
    assert "pause" in play["Escape"] & play["Pad9"]
    assert "confirm" in menu["Enter"] & menu["Pad0"]
    assert "down" in menu["ArrowDown"] & menu["Pad13"]
    for pad in (True, False):
        reachable = [play[code] for code in play if code.startswith(("Pad", "Stick")) == pad]
        assert set(REBINDABLE) <= set().union(*reachable)
