"""The installed app: starting offline, and passing from one release to the next."""

import json
import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest

from tests.browser import harness
from tests.fonts import need_font
from tests.racing import SAMPLE, SAMPLE_TICKS
from web import archive, build
from web.serve import Handler

RELEASE_1 = Path(__file__).parents[1] / "samples" / "release-1"
MUSIC = "built/music/festival.ogg"
FONT = "built/fonts/zh-large.ttf"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with one more asset, and a change to a piece of music and to each font."""
    game = archive.collect()
    game.packed["assets/edition.txt"] = b"second"
    for name in game.late:
        if name == MUSIC or name.endswith(".ttf"):
            game.late[name] += bytes(4)
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(archive, "collect", lambda: game)
        build.build("bundled", folder)
    return folder


@pytest.fixture(scope="module")
def release_1(tmp_path_factory):
    """Release 1's own service worker, keeping a stand-in for its page and its files."""
    site = build.Site()
    runtime, game = (site.add(name, name.encode())["url"] for name in ("runtime/a.wasm", "a.apk"))
    facts = {"release": "release-1", "runtime": [runtime], "game": [game], "onDemand": []}
    worker = (RELEASE_1 / "worker.js").read_text("utf-8")
    worker = worker.replace('import { site } from "./site.js"', f"const site = {json.dumps(facts)}")
    page = "<!-- release-1 --><script>navigator.serviceWorker.register('worker.js')</script>"
    folder = tmp_path_factory.mktemp("release-1")
    archive.write_files(folder, site.files | {"worker.js": worker.encode()})
    (folder / "index.html").write_text(page)
    return folder


@pytest.fixture
def server(site, tmp_path):
    """A host that allows no HTTP caching, so that only the service worker can save a download."""

    class Host(Handler):
        online = True
        refuses_folders = redirects_index = False
        folder = tmp_path / "site"
        served = []  # noqa: RUF012

        def do_GET(self):
            self.close_connection = not self.online
            if not self.online:
                return
            self.served.append(self.path)
            path = self.path.partition("?")[0]
            if self.refuses_folders and path.endswith("/"):
                self.send_error(403)
            elif self.redirects_index and path.endswith("/index.html"):
                self.send_response(308)
                self.send_header("Location", self.path.replace("index.html", ""))
                self.send_header("Content-Length", "0")
                self.end_headers()
            else:
                super().do_GET()

        @classmethod
        def publish(cls, release):
            shutil.rmtree(cls.folder)
            shutil.copytree(release, cls.folder)

        def send_header(self, name, value):
            super().send_header(name, "no-store" if name == "Cache-Control" else value)

    shutil.copytree(site, Host.folder)
    with harness.serving(tmp_path, Host) as url:
        Host.address = f"{url}site/"
        yield Host


def edition(tab):
    return tab.python("[path.read_text() for path in [ctx.host.asset('edition.txt')] if path]")


def update(tab):
    """Have the browser look for a new worker, and say how its installing ended."""
    return tab.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      for (let n = 0; n < 600 && !["activated", "redundant"].includes(worker.state); n++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      return worker.state;
    }""")


def test_the_game_installs_starts_offline_and_changes_release_whole(new_tab, server, next_release):
    tab = install(new_tab, f"{server.address}?lang=ja")
    assert tab.devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    server.online = False
    tab.open(f"{server.address}?scene=tower-1&lang=zh")  # A language not used before.
    tab.step_until(lambda now: now["language"] == "zh" and tab.python("ctx.audio.playing"), 3000)

    old_archive = next(server.folder.glob("parts/title-*")).name
    server.publish(next_release)

    # A release that is only half there must not displace the one that works.
    new_archive = next(server.folder.glob("parts/title-*"))
    hidden = new_archive.rename(new_archive.with_suffix(".uploading"))
    server.online = True
    server.served.clear()
    assert update(tab) == "redundant"
    server.online = False
    assert edition(tab.reload()) == []

    hidden.rename(new_archive)
    server.online = True
    assert update(tab) == "activated"
    server.online = False
    assert edition(tab.reload()) == ["second"]
    assert not [path for path in server.served if "/runtime/" in path or "/music/title" in path]
    tab.step_until(lambda _: not [url for url in cached(tab) if url.endswith(old_archive)], 100)


def test_a_visitor_who_has_release_1_gets_this_one_with_their_save(
    new_tab, server, release_1, site
):
    save = (RELEASE_1 / "save-summit.json").read_text()
    server.publish(release_1)
    tab = new_tab(service_workers="allow")
    tab.page.goto(server.address)
    tab.wait_for("navigator.serviceWorker.controller")
    tab.page.evaluate("text => localStorage.setItem('lantern-parade:save', text)", save)
    old = {url for url in cached(tab) if url.endswith((".apk", ".wasm"))}
    assert old

    server.publish(site)
    tab.page.context.service_workers[0].evaluate("setTimeout = () => {}")  # The host is in time.
    tab.reload()
    assert update(tab) == "activated"
    server.online = False
    tab.reload().choose("Continue")
    status = tab.step_until(lambda status: status["top"] == "summit-3", stride=5)
    assert status["flags"] == sorted(json.loads(save)["flags"])
    tab.step_until(lambda _: not old & {*cached(tab)}, 100)


def install(new_tab, url):
    tab = new_tab(service_workers="allow").open(url)
    tab.wait_for("navigator.serviceWorker.controller")
    return tab


def start_url(tab):
    manifest = tab.page.evaluate("fetch('manifest.json').then((file) => file.json())")
    return urljoin(tab.page.url, manifest["start_url"])


def test_it_installs_on_a_host_that_refuses_folders_as_itch_io_does(new_tab, server):
    server.refuses_folders = True
    tab = install(new_tab, f"{server.address}index.html?v=1")
    assert tab.page.request.get(start_url(tab)).ok
    server.online = False
    assert tab.open(start_url(tab)).status()["scene"] == "title"


def test_a_race_link_opens_offline(new_tab, server):
    first = install(new_tab, server.address)
    server.online = False
    tab = new_tab(beside=first).open(server.address + SAMPLE[SAMPLE.index("#") :])
    tab.step_until(lambda status: status["top"] == "orchard-1", stride=5)
    assert tab.python("ctx.outing.challenge.score.ticks") == SAMPLE_TICKS


def test_it_works_on_a_host_that_redirects_index_html(new_tab, server):
    server.redirects_index = True
    tab = install(new_tab, server.address)
    server.online = False
    assert edition(tab.open(f"{server.address}index.html")) == []

    server.online = True
    # However slow this machine is, the worker may not tire of waiting for the host.
    tab.page.context.service_workers[0].evaluate("setTimeout = () => {}")
    tab.page.goto(f"{server.address}index.html?lang=en")
    assert tab.page.url == f"{server.address}?lang=en", "the host is asked, and is obeyed"


def late_sizes(tab):
    """Have the game fetch some music and a font, and give their sizes."""
    tab.run(f"late = lambda: [ctx.host.asset(name) for name in {(MUSIC, FONT)}]")
    tab.step_until(lambda _: tab.python("all(late())"), frames=3000)
    return tab.python("[path.stat().st_size for path in late()]")


def test_a_tab_still_gets_music_and_fonts_after_a_new_release(new_tab, server, next_release):
    need_font("zh")
    own = [len(archive.collect().late[name]) for name in (MUSIC, FONT)]
    old = install(new_tab, server.address)
    without_worker = new_tab().open(server.address)
    server.publish(next_release)
    assert update(old) == "activated"
    assert edition(new_tab(beside=old).open(server.address)) == ["second"]

    assert late_sizes(without_worker) == [size + 4 for size in own]
    server.online = False
    assert late_sizes(old) == own


def cached(tab):
    return tab.page.evaluate("""async () => {
      const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
      return (await Promise.all(lists)).flat().map((request) => request.url);
    }""")
