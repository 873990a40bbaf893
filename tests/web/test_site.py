"""The build, as far as it can be checked with Python alone: the cdn site and plain pygbag."""

import gzip
import http.client
import re
import threading
import zipfile

import pyjsparser
import pytest

from tests.web.packing import pack_with_plain_pygbag
from web import archive, build, dist, serve
from web.imports import closure, imports_of
from web.runtime import sources
from web.scripts import bundle
from web.tools import BuildError

# Standard modules that pygbag's runtime should have. It lacks `statistics` and `xml.sax`.
HOSTED_MODULES = {
    *("abc", "argparse", "asyncio", "base64", "binascii", "bisect", "codecs", "collections"),
    *("contextlib", "copy", "dataclasses", "enum", "functools", "gettext", "heapq", "importlib"),
    *("io", "itertools", "json", "logging", "math", "operator", "os", "pathlib", "random", "re"),
    *("string", "struct", "sys", "time", "tomllib", "traceback", "types", "typing", "zlib"),
    *("datetime", "gc", "unicodedata", "xml.etree", "xml.parsers"),
}


@pytest.fixture(scope="module")
def cdn_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cdn")
    assert build.main(["--runtime=cdn", f"--out={folder}", "--address=https://a.example/b"]) == 0
    return folder


def assert_only_the_game(names):
    assert {name.split("/")[1] for name in names} - {"LICENSE"} == {"main.py", "game", "assets"}
    assert {"assets/game/app.py", "assets/assets/stages/orchard-1.txt"} <= set(names)
    assert not [name for name in names if re.search(r"/tools/|/routes/.*json|\.po$|\.pyc$", name)]


def test_the_archive_holds_only_the_game_and_leaves_music_for_later(cdn_site):
    (apk,) = cdn_site.glob("*.apk")
    names = archive.read_zip(apk)
    assert_only_the_game(names)
    assert "assets/game/host/native.py" not in names
    assert not [name for name in names if "/music/" in name or name.endswith(".ttf")]
    assert list(cdn_site.glob("music/title-*.ogg"))


def test_plain_pygbag_packs_only_the_game_and_all_of_it(tmp_path):
    names = archive.read_zip(pack_with_plain_pygbag(tmp_path))
    assert_only_the_game(names)
    game = archive.collect()
    needed = {*game.packed, *(f"assets/{name}" for name in game.late)}
    assert needed <= {name.removeprefix("assets/") for name in names}
    assert re.search(rb"^import pygame\b", names["assets/main.py"], re.MULTILINE)
    assert b"# /// script" not in names["assets/main.py"]


def test_the_game_imports_nothing_that_pygbags_runtime_lacks():
    names = [name.split(".") for name in archive.collect().imports]
    packages = {".".join(parts[:2]) if parts[0] == "xml" else parts[0] for parts in names}
    assert packages - HOSTED_MODULES == {"game", "js", "pygame"}


def test_the_cdn_page_is_complete_and_names_only_files_that_exist(cdn_site):
    page = (cdn_site / "index.html").read_text("utf-8")
    assert not re.findall(r"\{\{[\w.]+\}\}", page)
    assert re.search(r'src="https://[^"]+/0\.9\.3/pythons\.js" data-python="python3\.13"', page)
    assert page.index("window.custom_onload") < page.index("pythons.js")
    assert 'content="https://a.example/b/preview.png"' in page
    compile(re.search(r'data-os="gui">(.*)</script>', page, re.DOTALL)[1], "boot", "exec")

    named = set(re.findall(r'"([\w/.-]+-[0-9a-f]{12}\.\w+)"', page))
    assert any(name.endswith(".apk") for name in named)
    assert all((cdn_site / name).is_file() for name in named)


def test_the_first_script_turns_old_browsers_away_in_words_that_they_can_parse(cdn_site):
    first = re.search(r"<script>(.*?)</script>", (cdn_site / "index.html").read_text("utf-8"), re.S)
    assert "Safari 16.4" in first[1]
    pyjsparser.parse(first[1])  # It knows ES5, and of later syntax only these declarations.
    assert not re.search(r"^\s*(let|const) |=>", first[1], re.MULTILINE)


def test_the_same_source_gives_the_same_zip_with_the_page_at_its_top(cdn_site, tmp_path):
    assert dist.main(["--runtime=cdn", f"--out={tmp_path / 'site.zip'}"]) == 0
    with zipfile.ZipFile(tmp_path / "site.zip") as packed:
        files = {path.relative_to(cdn_site).as_posix() for path in cdn_site.rglob("*.*")}
        assert set(packed.namelist()) == files >= {"index.html", "licences.txt"}


def test_without_its_tools_only_the_default_falls_back(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert build.choose_runtime(None) == "cdn"
    (line,) = capsys.readouterr().out.splitlines()
    assert "micromamba" in line
    assert build.main(["--runtime=bundled", f"--out={tmp_path / 'site'}"]) == 1
    assert dist.main([f"--out={tmp_path / 'site.zip'}"]) == 1
    assert "micromamba" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_folder_of_other_things_is_not_built_over(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert build.main(["--runtime=cdn", f"--out={tmp_path}"]) == 1
    assert "something other" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_source_that_does_not_match_its_pin_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(sources, "CACHE", tmp_path)
    altered = sources.PYGAME._replace(
        fetch=lambda _, folder: (folder / sources.PYGAME.file).write_bytes(b"altered")
    )
    with pytest.raises(BuildError, match="not the pinned"):
        sources.download(altered)
    assert not list(tmp_path.glob("downloads/*"))


def test_imports_are_followed_through_packages_and_conditions():
    source = b"from . import b\ntry:\n import c\nexcept E:\n pass\ndef f():\n import d\n"
    assert imports_of("a/x.py", source, lazy=False) == {"a", "a.b", "c"}
    assert "d" in imports_of("a/x.py", source, lazy=True)
    files = {"a": "a/__init__.py", "a.x": "a/x.py", "c": "c.py", "d": "d.py"}
    assert closure(["a.x"], files, lambda _: ["c"]) == {"a/__init__.py", "a/x.py", "c.py"}


def test_no_text_can_end_the_pages_script():
    assert "</script" not in bundle("boot-bundled.js", {"words": "</script>"})


def test_the_server_compresses_and_keeps_to_loopback(cdn_site):
    with serve.open_server(cdn_site, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        threading.Thread(target=server.handle_request).start()
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", "/?scene=a", headers={"Accept-Encoding": "gzip"})
        body = connection.getresponse().read()
        connection.close()
    assert gzip.decompress(body) == (cdn_site / "index.html").read_bytes()


def test_the_page_knows_its_public_address(cdn_site, capsys):
    assert '"address": "https://a.example/b/"' in (cdn_site / "index.html").read_text("utf-8")
    with pytest.raises(SystemExit):
        dist.main(["--address", "ftp://a.example"])
    assert "https://your.site/path/" in capsys.readouterr().err
