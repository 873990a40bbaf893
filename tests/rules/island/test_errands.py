import random

import pytest

from game.content.library import Library
from game.rules.commands import Chat, Use, Walk, Warp
from game.rules.events import WorldEvent
from game.rules.intent import Intent
from game.rules.island import errands, placing, walk
from game.rules.island.geography import free_cells
from game.rules.island.paths import distance
from game.rules.progress import EVERYONE, Progress, with_flag
from tests.progress import HEARD
from tests.sampling import sample

ISLAND = Library().island()
ERRANDS = {errand.id: errand for errand in ISLAND.errands}
# The shortest parade that can have each errand's giver, and whomever its condition needs.
SHORTEST = {"window": 3, "apples": 4, "moat": 5, "ring": 6, "stars": 4, "pier": 10, "eight": 10}


class Parade:
    def __init__(self, errand, size, *flags):
        company = list(dict.fromkeys((errand.giver, *EVERYONE[1:])))[: size - 1]
        flags = {"opened", "gift:pond", *HEARD, *flags, *(f"joined:{who}" for who in company)}
        self.errand, self.progress = errand, Progress(frozenset(flags))
        self.state, self.talks = placing.start(ISLAND, self.progress), []
        self.obey(Warp(*errand.way[-1]))

    @property
    def done(self):
        return self.progress.has(f"managed:{self.errand.id}")

    def obey(self, command):
        while command or not (walk.is_resting(self.state) or self.talks):
            self.state, events = walk.step(ISLAND, self.state, self.progress, Intent(0, command))
            command = None
            for event in events:
                if event.kind is WorldEvent.FLAG:
                    self.progress = with_flag(self.progress, event.name)
                self.talks += [event.name] * (event.kind is WorldEvent.TALK)

    def follow_the_way(self):
        for _ in range(16):
            if not self.done:
                attempt = errands.attempt_at(self.errand, self.state.attempts)
                here = walk.leader_cell(self.state)
                self.obey(Walk(*errands.next_cell(self.errand, attempt, here)))


@pytest.mark.parametrize("name", ERRANDS)
def test_following_the_way_does_it_with_any_parade_and_after_any_wandering(name):
    errand, luck = ERRANDS[name], random.Random(name)
    for size in {SHORTEST[name], 16, *sample(range(SHORTEST[name], 17), 3)}:
        parade = Parade(errand, size, f"asked:{name}")
        free = free_cells(ISLAND, parade.progress)
        near = sorted(cell for cell in free if distance(cell, errand.marks[0]) < 5)
        for cell in luck.sample(near, size % 4):
            parade.obey(Walk(*cell))
        parade.follow_the_way()
        assert parade.done, size
        parade.obey(None if parade.talks else Use())
        assert parade.talks[0] == f"errand-{name}-done"


@pytest.mark.parametrize("name", ERRANDS)
def test_nothing_counts_until_it_is_asked_for(name):
    parade = Parade(ERRANDS[name], 16)
    for cell in ERRANDS[name].way * 4:
        parade.obey(Walk(*cell))
    assert (parade.done, parade.state.attempts) == (False, ())


@pytest.mark.parametrize("command", [Use(), Chat("frog")])
def test_near_the_place_the_giver_asks_and_elsewhere_only_chats(command):
    near, far = Parade(ERRANDS["ring"], 2), Parade(ERRANDS["ring"], 2)
    far.obey(Warp(*ISLAND.start))
    for parade in (near, far):
        parade.obey(command)
    assert (near.talks, far.talks) == (["errand-ring"], ["talk-frog"])


def test_a_ring_wants_every_mark_held_but_for_those_whom_the_parade_lacks():
    ring = ERRANDS["ring"]
    trodden = errands.Attempt("ring", (1,) * 14)
    away = [(0, 0)]
    assert errands.score(ring, trodden, [*ring.marks[:13], *away * 3]) == (13, 14)
    assert errands.score(ring, trodden, [*ring.marks[:5], *away]) == (13, 14)
    assert errands.score(ring, trodden, ring.marks[:6]) == (14, 14)
    assert errands.score(ring, errands.attempt_at(ring, ()), ring.marks[:6]) == (6, 14)


def test_a_figure_counts_only_its_next_mark_and_forgives_a_cut_corner():
    stars = ERRANDS["stars"]
    attempt = errands.attempt_at(stars, ())
    assert errands.advance(stars, attempt, [(4, 18)], [stars.marks[1]]) == attempt
    assert errands.advance(stars, attempt, [(5, 16)], [(6, 16)]).treads == (1, 0, 0, 0, 0)


def test_a_parade_saved_where_something_now_stands_opens_beside_it():
    progress = Progress(frozenset({"opened", "joined:rabbit", "joined:sparrow"}))
    in_the_pond = placing.start(ISLAND, progress, "18,39,EEE,E")
    assert walk.cells_of(in_the_pond.party) == [(18, 38)] * 3
    tail_in_it = placing.start(ISLAND, progress, "20,39,EEE,E")
    assert walk.cells_of(tail_in_it.party) == [(20, 39)] * 3


def test_the_tail_counts_however_far_ahead_the_leader_is():
    parade = Parade(ERRANDS["window"], 16, "asked:window")
    parade.obey(Walk(10, 46))
    assert errands.attempt_at(parade.errand, parade.state.attempts).treads == (16,)


def test_an_errand_that_is_begun_stays_at_hand_well_beyond_the_parades_length():
    parade = Parade(ERRANDS["window"], 16, "asked:window")
    parade.obey(Walk(31, 46))

    def at_hand(attempts, away):
        return errands.at_hand(ISLAND.errands, parade.progress, attempts, (29 + away, 46))

    assert at_hand(parade.state.attempts, 28) == at_hand((), 7) == parade.errand
    assert at_hand(parade.state.attempts, 29) is at_hand((), 8) is None
