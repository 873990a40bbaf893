"""Plays the story in every order, taking each stage as won, and notes all that it meets."""

from functools import cache

from game.content.library import Library
from game.rules.commands import Choose, NextLine
from game.rules.island import errands
from game.rules.island.geography import first_reply, open_ways, present, reachable
from game.rules.island.party import beside
from game.rules.medals import LAMPLIGHTER
from game.rules.progress import Progress, holds, is_night_stage, parade
from game.rules.stage.things.friend import Friend
from game.rules.talk import conversation as talk
from game.scenes.island.deeds import deeds_done
from game.store.bests import Best
from game.store.heights import as_best
from tests.progress import PUZZLE_IDS

LIBRARY = Library()
ISLAND, SCRIPT = LIBRARY.island(), LIBRARY.script()
NIGHTS = [place for place in LIBRARY.stage_ids() if is_night_stage(place)]
STAGES = [place for place in LIBRARY.stage_ids() if not is_night_stage(place)]
FINDS = {spot.find for spot in ISLAND.spots.values() if spot.find}
EVERYTHING = FINDS | {f"lit:{place}" for place in (*STAGES, *NIGHTS)} | {"festival", "night-ended"}
COURSES = [*(f"{place}@1" for place in STAGES), "night-2026-12-25"]
BESTS = {f"{course}/keys": Best(1, LAMPLIGHTER) for course in COURSES}
DEEDS = deeds_done(Progress(frozenset({"lit:tower-1"})), BESTS | {"endless": as_best(1)}, STAGES)
FOUND = {
    f"found:{place}:{thing.who}"
    for place in STAGES
    for thing in LIBRARY.stage(place).by_cell.values()
    if isinstance(thing, Friend)
}


ORDERS = {
    "story first": lambda story, rest: (story + rest)[0],
    "everything on the way, harbour first": lambda story, rest: (rest + story[::-1])[0],
}


@cache
def asked_in(name):
    """Every condition in a conversation, and in those that it leads to."""
    names, asked = [name], []
    for version in (version for name in names for version in SCRIPT.get(name, ())):
        asked += [each.condition for each in (version, *version.steps) if each.condition]
        for step in version.steps:
            line = isinstance(step, talk.Line)
            onward = [each.target for each in step.choices] if line else [step.name]
            names += [each for each in onward if each not in names]
    return asked


class Survey:
    """What can be met with from a new game."""

    def __init__(self, island=ISLAND, script=SCRIPT):
        self.island, self.script = island, script
        self.lines, self.flags, self.places, self.answers = set(), set(), set(), set()
        self._chats, self._floods, self._settled = {}, {}, {}
        self.doors = {}  # At each rest, those that can be walked to and entered.
        self.rests = {}  # Each progress at which the player is free to walk, and what can follow.
        self.carry_on(frozenset())

    def carry_on(self, flags):
        """Also whatever follows from these flags. Returns them as they are at the first rest."""
        settled = self._settle(flags)
        todo = [settled]
        while todo:
            flags = todo.pop()
            if flags not in self.rests:
                self.rests[flags] = self._explore(flags)
                todo += self.rests[flags]
        return settled

    def _converse(self, name, flags):
        """The flags after each way that a conversation can go."""
        ends, seen = [], set()
        todo = [(*talk.start(self.script, name, Progress(flags)), flags)]
        while todo:
            said, events, flags = todo.pop()
            flags |= {event.name for event in events if event.kind.value == "flag"}
            self.flags |= flags
            for event in events:
                flags = self._enter(event.name, flags) if event.kind.value == "enter" else flags
            if said is None:
                ends.append(flags)
            elif (said, flags) not in seen:
                seen.add((said, flags))
                self.lines.add(said)
                choices = range(len(talk.current(self.script, said).choices))
                for command in [Choose(n) for n in choices] or [NextLine()]:
                    todo.append((*talk.step(self.script, said, Progress(flags), command), flags))
        return ends

    def _chat(self, name, flags):
        """The flags that it can set. It is played once for each way that its conditions fall."""
        key = name, *(holds(Progress(flags), each) for each in asked_in(name))
        if key not in self._chats:
            self._chats[key] = frozenset().union(*self._converse(name, flags)) - flags
        return self._chats[key]

    def _enter(self, place, flags):
        self.places.add(place)
        return self._converse(f"enter:{place}", flags)[0]

    def _settle(self, flags):
        if flags not in self._settled:
            self._settled[flags] = self._hear_out(flags)
        return self._settled[flags]

    def _hear_out(self, flags):
        while beat := first_reply(self.island.beats, Progress(flags)):
            self.answers.add(beat)
            self._converse(beat.name, flags | FOUND)  # As well as for one who skips each stage.
            ends = self._converse(beat.name, flags)
            assert not any(holds(Progress(end), beat.condition) for end in ends), beat
            flags = ends[0]
        return flags

    def _look_round(self, progress):
        """The cells that can be walked to, and how each spot beside them answers."""
        spots = present(self.island, progress)
        key = (*(spot.id for spot in spots), *open_ways(self.island, progress))
        if key not in self._floods:
            cells = reachable(self.island, progress)
            near = [s for s in spots if any(beside(s.cell, way) in cells for way in range(4))]
            self._floods[key] = cells, [spot for spot in near if spot.replies]
        cells, spots = self._floods[key]
        answers = [(spot, first_reply(spot.replies, progress)) for spot in spots]
        self.answers.update((spot.id, reply) for spot, reply in answers)
        return cells, answers

    def play_out(self, flags, choose):
        """One order of play, with all that is optional, until nothing new can be done.

        There are too many such orders to try them all. `choose` is given the flags that each thing
        to do would add: first those of the story, then the rest.
        """
        while any(gains := self._gains(flags := self._settle(flags))):
            flags |= choose(*gains)
        return flags

    def _gains(self, flags):
        progress, story, rest = Progress(flags), [], []
        cells, answers = self._look_round(progress)
        names = [f"talk-{who}" for who in parade(progress)[1:]]
        for spot, reply in answers:
            if reply.kind == "talk":
                names.append(reply.name)
            elif reply.kind == "shelf":
                rest.append({*[f"lit:{p}" for p in PUZZLE_IDS if f"lit:{p}" not in flags][:9]})
            elif spot.doorstep in cells and reply.name != "festival":
                self.places.add(reply.name)
                (rest if spot.price else story).append({f"lit:{reply.name}"})
        rest += [self._chat(name, flags) for name in names]
        won = [place for place in (*STAGES, *NIGHTS) if progress.is_lit(place)]
        rest.append({f"firefly:{place}:{letter}" for place in won for letter in "xyz"})
        rest.append({f"deed:{deed}" for deed in DEEDS if won})
        for errand in self.island.errands:  # tests/rules/island/test_errands.py walks them.
            if errands.is_under_way(errand, progress) and cells >= {*errand.marks, *errand.way}:
                rest.append({f"managed:{errand.id}"})
        return [[gain for gain in gains if not gain <= flags] for gains in (story, rest)]

    def _explore(self, flags):
        progress, onward = Progress(flags), []
        doors, (cells, answers) = self.doors.setdefault(flags, []), self._look_round(progress)
        names = [f"talk-{who}" for who in parade(progress)[1:]]
        for spot, reply in answers:
            if reply.kind != "talk" and spot.doorstep in cells:
                doors.append(spot)
            if reply.kind == "talk":
                names.append(reply.name)
            elif reply.kind == "shelf":
                self.places.update(PUZZLE_IDS)
            elif reply.name == "festival":
                self._enter(reply.name, flags)
            else:
                entered = self._enter(reply.name, flags)
                onward.append(self._settle(entered | {f"lit:{reply.name}"}))
        # Once as a hasty player, then as one who has found everything on the way and asks again.
        found = {f"firefly:{s}:{n}" for s in STAGES if f"lit:{s}" in flags for n in "xyz"}
        solved = [f"lit:{p}" for p in PUZZLE_IDS if "lit:storehouse-3" in flags]
        if solved:  # And as one who has solved all but the parade puzzles.
            self._chat("talk-bear", flags | {*solved[:20]})
        found |= {*solved}
        for name in names:
            found |= self._chat(name, flags)
        for name in names:
            self._chat(name, flags | found)
        return [after for after in onward if after != flags]
