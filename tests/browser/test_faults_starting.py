"""Faults reported in other web games, 1 to 6 and 22: those that stop a game from starting."""

import ast
import json
import random
import re

import pytest

from tests.browser.harness import IPHONE, UPRIGHT
from tests.browser.playing import colour_count, open_conversation
from web import archive
from web.imports import module_name

CHECK_ASSETS = """
import pathlib, pygame
loaders = {
    ".png": pygame.image.load,
    ".ogg": lambda path: (pygame.mixer.music.load if "music" in path.parts else pygame.Sound)(path),
    ".ttf": lambda path: pygame.Font(path, 12).render("A", False, "white"),
    ".json": lambda path: json.loads(path.read_bytes()),
    ".txt": lambda path: path.read_text("utf-8"),
    ".mo": pathlib.Path.read_bytes,
}
pygame.font.init()
loaded = [path for path in pathlib.Path("assets").rglob("*") if path.is_file() and path.suffix]
for path in loaded:
    loaders[path.suffix](path)
"""


def test_01_a_tap_starts_the_game_though_no_click_follows_it(visit):
    swallow = "addEventListener('click', (event) => event.stopImmediatePropagation(), true)"
    tab = visit(size=UPRIGHT, user_agent=IPHONE, script=swallow)
    tab.tap()
    assert tab.status()["scene"] == "island"


def test_02_every_request_succeeds_and_any_that_fails_is_explained(new_tab, address):
    tab = new_tab()
    statuses = []
    tab.page.on("response", lambda response: statuses.append(response.status))
    tab.open(address)
    assert set(statuses) == {200}
    assert tab.outside_requests() == []

    needed = [url for url in tab.requests if re.search("/runtime/|/memory-|/parts/title-", url)]
    assert len(needed) == 4
    refusals = [lambda route: route.abort(), lambda route: route.fulfill(status=404)]
    for number, url in enumerate(needed):
        tab.page.route(url, refusals[number % 2])
        tab.page.reload()
        tab.wait_for("document.body.dataset.state == 'failed'")
        assert "could not be downloaded" in tab.page.inner_text("#note")
        assert url.removeprefix(address) in tab.page.inner_text("#details")
        tab.page.unroute(url)

    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").tap()
    assert tab.start().status()["scene"] == "title"


def test_03_the_canvas_shows_a_picture_and_an_error_shows_its_text(new_tab, address):
    tab = new_tab().open(f"{address}?scene=orchard-1")
    tab.step(30)
    assert colour_count(tab) > 16

    tab.run("ctx.stack[-1].update = lambda controls: 1 / 0")
    tab.step(3)
    assert tab.status()["top"] == "crash"
    with tab.page.expect_download() as download:
        tab.choose("Download a report")
    report = json.loads(download.value.path().read_text())
    assert "ZeroDivisionError" in report["traceback"]
    assert "game/app.py" in report["traceback"]

    # An error in the error screen is beyond the game, and falls to the page, as plain text.
    tab.run("ctx.stack[-1].update = lambda controls: {}['<b>lost</b>']")
    tab.step(3)
    assert tab.page.locator("#retry").is_visible()
    assert "KeyError: '<b>lost</b>'" in tab.page.inner_text("#details")


def test_03_an_error_while_starting_shows_its_text(new_tab, address):
    spoil = """Object.defineProperty(window, "pyodide", {
      set: (python) => python.runPython(`
import game.entry
game.entry.main = lambda: __import__("winreg")`),
    })"""
    tab = new_tab(script=spoil)
    tab.page.goto(address)
    tab.page.locator("#retry").wait_for()
    assert "No module named 'winreg'" in tab.page.inner_text("#details")


def test_04_every_asset_loads_in_the_browser(visit):
    game = archive.collect()
    tab = visit()
    tab.run(f"late = {sorted(game.late)}")
    arrived = "all([ctx.host.asset(name) for name in late])"
    tab.step_until(lambda _: tab.python(arrived), frames=3000)
    tab.run(CHECK_ASSETS)
    packed = [name for name in game.packed if name.startswith("assets/")]
    assert tab.python("len(loaded)") == len(packed) + len(game.late)


def test_04_without_a_sound_device_the_game_plays_in_silence(visit):
    tab = visit("scene=orchard-1", script="delete window.AudioContext")
    tab.step(10)
    tab.press("Space", 5)
    assert not tab.status()["grounded"]
    assert tab.python("__import__('pygame').mixer.get_init()") is None


def test_05_the_trimmed_runtime_has_all_that_the_game_uses(visit):
    tab = visit()
    modules, attributes = archive_names()
    tab.run(f"import importlib, pygame\nfor name in {modules}: importlib.import_module(name)")
    tab.run("\n".join(attributes))
    assert {"game.scenes.shelf.scene", "game.scenes.menus.crash"} <= set(modules)

    # The standard library imports codecs and more only when they are first used.
    tab.run("from game.content.files import decode")
    for encoding in ("utf-16", "utf-8-sig", "latin-1"):
        assert tab.python(f"decode({'é'.encode(encoding)})") == "é"
    tab.run("from game.content.text import Translator")
    assert tab.python("Translator('ja').tr('Settings')") != "Settings"


def archive_names():
    """Every packed module, and every `pygame.something` that the packed code mentions."""
    code = {path: data for path, data in archive.collect().packed.items() if path.endswith(".py")}
    nodes = (node for source in code.values() for node in ast.walk(ast.parse(source)))
    dotted = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
    attributes = [name for name in dotted if re.fullmatch(r"pygame(\.\w+)+", name)]
    return sorted(map(module_name, code)), sorted(attributes)


def test_06_chance_differs_from_visit_to_visit_unless_it_is_seeded(visit, new_tab, cdn_address):
    draw = "(__import__('random').random(), __import__('random').Random(7).random())"
    tab = visit()
    first = tab.python(draw)
    second = tab.reload().python(draw)
    assert first[0] != second[0]
    assert first[1] == second[1] == random.Random(7).random()

    hosted = new_tab(fake_clock=False).open(cdn_address)
    assert hosted.python(draw)[0] != random.Random(1).random()


@pytest.mark.parametrize(
    ("script", "notices"),
    [
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })",
            ["cannot save"],
        ),
        ("Storage.prototype.setItem = () => { throw new Error('Full'); }", ["cannot save"]),
        (
            "for (const key of ['save', 'settings']) localStorage[`lantern-parade:${key}`] = '{é'",
            ["save was damaged", "settings could not be read"],
        ),
    ],
    ids=["denied", "full", "garbage"],
)
def test_22_broken_storage_is_mentioned_and_the_game_plays_on(visit, script, notices):
    tab = visit(script=script)
    tab.run("told = list(ctx.notices.texts); tell = ctx.notices.add")
    tab.run("ctx.notices.add = lambda text: (told.append(text), tell(text))")
    open_conversation(tab)
    tab.press("Backspace")
    tab.step(40)
    assert "opened" in tab.status()["flags"]
    told = tab.python("told")
    assert len(told) == len(notices)
    assert all(notice in text for notice, text in zip(notices, told, strict=True))
