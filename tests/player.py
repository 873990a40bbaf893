"""Plays the story as a person would, with nothing but one device's presses.

It reads the game's state to decide what to press, follows the stored routes in stages and the
stored solutions in puzzles, and keeps every signal so that a browser can be given the same.
"""

from game.devtools.routes import proofs
from game.rules.intent import DASH, JUMP, LEFT, RIGHT
from game.rules.island import walk as island
from game.rules.island.geography import free_cells, next_goal
from game.rules.island.party import OFFSETS
from game.rules.island.paths import find_way
from game.rules.routes.guide import Guide
from game.rules.routes.legs import Legs
from game.rules.routes.search import search
from game.rules.stage import play as stage

PATIENCE = 6000  # Ticks in which something must be achieved.
CODES = {
    "keys": {"ways": ("ArrowDown", "ArrowLeft", "ArrowRight", "ArrowUp"), "go": "Enter",
             LEFT: "ArrowLeft", RIGHT: "ArrowRight", JUMP: "Space", DASH: "ShiftLeft"},
    "pad": {"ways": ("Pad13", "Pad14", "Pad15", "Pad12"), "go": "Pad0",
            LEFT: "StickLeft", RIGHT: "StickRight", JUMP: "Pad0", DASH: "Pad2"},
}  # fmt: skip


class Player:
    def __init__(self, driver, device, skips=()):
        """The device is `keys`, `pad`, `touch`, or `switch` for one key with scanning on.

        With keys, the stages in `skips` are skipped from the pause menu.
        """
        self.driver, self.device, self._skips = driver, device, skips
        self.played = []  # The stages, in order.
        self.signals = []  # Each with the number of frames run before it.
        self.seen_credits = False
        self._codes = CODES.get(device, {"go": "Space", JUMP: "Space"})
        send = driver.send

        def noted(*signal, **named):
            self.signals.append((driver.app.ticks, signal))
            send(*signal, **named)

        driver.send = noted

    def play_until(self, done):
        driver = self.driver
        progress, since = driver.world.progress, driver.app.ticks
        while not done():
            if driver.world.progress != progress:
                progress, since = driver.world.progress, driver.app.ticks
            assert driver.app.ticks < since + PATIENCE, f"stuck: {driver.app.status()}"
            mode = driver.app.director.mode
            if driver.app.director.busy:
                driver.tick()
            elif mode is None or driver.top.name in ("message", "present"):
                self._go_on()
            else:
                getattr(self, f"_{mode.name}")()

    def play_to_the_end(self):
        self.play_until(lambda: self.seen_credits and self.driver.world.place == "island")

    def has(self, flag):
        return flag in self.driver.world.progress.flags

    def _go_on(self):
        driver = self.driver
        if self.device != "touch":
            driver.press(self._codes["go"])
        elif driver.top.name in ("present", "title") and driver.ctx.session.begun:
            driver.rest()
            driver.tap(*driver.top.list.item_rect(0).center)
        else:
            driver.tap(*driver.ctx.display.safe.center)

    def _island(self):
        driver, world = self.driver, self.driver.world
        if not island.is_resting(world.island):
            return driver.tick()
        if self.device == "switch":
            driver.tick(20)
            return self._go_on()  # The next goal is the first destination offered.
        if self.device == "touch":
            arrow = driver.top.hud.arrow
            return driver.tap(*arrow.center) if arrow else driver.tick()
        land, here = driver.ctx.session.library.island(), island.leader_cell(world.island)
        goal = next_goal(land, world.progress, here)
        if goal is None:
            return driver.tick()
        free, door = free_cells(land, world.progress), land.spots[goal.door]
        way, _ = find_way(here, door.cell, lambda cell: cell not in free, land.roads)
        self._walk(way)
        return None

    def _walk(self, way):
        driver, visit = self.driver, self.driver.world.visit
        for direction in way:
            driver.press(self._codes["ways"][direction])
            driver.until(lambda: self._stopped(visit))
            if driver.world.talk or driver.world.visit != visit:
                return

    def _stopped(self, visit):
        world = self.driver.world
        return world.visit != visit or world.talk or island.is_resting(world.island)

    def _stage(self):
        driver, place = self.driver, self.driver.world.place
        self.played.append(place)
        if place in self._skips:
            return self._skip(place)
        self._run(self._route(place, driver.world.play))
        driver.until(lambda: driver.top.result_card)
        driver.rest()
        if self.device == "touch":
            driver.rest()
            driver.tap(*driver.top.result_card.list.item_rect(0).center)
        else:
            driver.press(self._codes["go"])
        return driver.until(lambda: driver.world.place != place)

    def _run(self, inputs):
        driver, held = self.driver, 0
        for buttons in inputs:
            if driver.world.won:
                break
            self._buttons(held, buttons)
            held = buttons
            driver.tick()
        self._buttons(held, 0)
        assert driver.world.won, f"{driver.world.place} was not finished by its route"

    def _skip(self, place):
        driver = self.driver
        driver.press("Escape")
        for _menu in ("pause", "confirm"):
            driver.rest()
            driver.choose(driver.ctx.tr("Skip this stage"))
        driver.until(lambda: driver.world.place != place)

    def _route(self, place, state):
        """The stored route, or for a stage resumed from a save, one found from its checkpoint."""
        library, thumb = self.driver.ctx.session.library, self.device not in CODES
        level = library.stage(place)
        if state == stage.start(level):
            claim = proofs.claims("thumb" if thumb else "keys")[-1]
            return [intent.buttons for intent in proofs.load(library, place, claim).intents()]
        legs = Legs(Guide(level, thumb), fireflies=False)
        passed = [n for n, end in enumerate(legs.ends, 1) if end.cell == state.kept.checkpoint]
        return search(legs, state, leg=max(passed, default=0)).inputs

    def _buttons(self, before, now):
        for bit in (LEFT, RIGHT, JUMP, DASH):
            if (before ^ now) & bit and self.device == "touch":
                self.driver.send(
                    "down" if now & bit else "up", "touch", *self.driver.ctx.display.safe.center
                )
            elif (before ^ now) & bit:
                self.driver.send("press" if now & bit else "release", self._codes[bit])

    def _puzzle(self):
        driver, state = self.driver, self.driver.world.play
        if driver.top.result:
            if self.device == "touch":
                return driver.tap(*driver.top.result.list.item_rect(0).center)
            return self._go_on()
        solution = driver.ctx.session.library.puzzle(driver.world.place).solution
        if state.won:
            return driver.tick()
        if self.device == "touch" and not state.moves:
            driver.rest()  # Or the swipe would be one more of the taps that closed the message.
        self._step("dlru".index(solution[state.moves].lower()))
        return driver.until(lambda: driver.world.play.moves > state.moves)

    def _step(self, direction):
        driver = self.driver
        if self.device != "touch":
            return driver.press(self._codes["ways"][direction])
        (x, y), (across, down) = driver.ctx.display.safe.center, OFFSETS[direction]
        for kind, reach in (("down", 0), ("move", 20), ("up", 20)):
            driver.send(kind, "touch", x + across * reach, y + down * reach)
            driver.tick()
        return None

    def _festival(self):
        self.seen_credits |= self.driver.top.act.name == "CREDITS"
        self._go_on()
