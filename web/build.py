"""Builds the static site: `python -m web.build [--runtime bundled|cdn] [--out FOLDER]`."""

import argparse
import hashlib
import shutil
import sys
from pathlib import Path, PurePosixPath
from urllib.parse import urljoin, urlsplit

from web import archive, licences, pictures, shell, split
from web.archive import Files
from web.parts import pack_parts
from web.runtime.bytecode import to_bytecode
from web.runtime.image import make_runtime
from web.runtime.sources import PYTHON
from web.runtime.toolchain import missing_programs
from web.scripts import PAGE, bundle
from web.tools import NAME, SITE, BuildError, digest

RUNTIMES = ("bundled", "cdn")
ICON_SIDES = (192, 512)


class Site:
    """The files so far. Each has its content's hash in its name, so none is ever out of date."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, data: bytes) -> dict[str, str | int]:
        """Gives the file's description for the page's script."""
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}-{hashlib.sha256(data).hexdigest()[:12]}"))
        self.files[url] = data
        return {"url": url, "bytes": len(data)}


def build(runtime: str, out: Path = SITE, address: str = "") -> None:
    """`address` is where the site will be published, for race links and a link preview."""
    _check_replaceable(out)
    game = archive.collect()
    site = Site()
    icons = {
        side: str(site.add(f"icon-{side}.png", pictures.icon(side))["url"]) for side in ICON_SIDES
    }
    site.files["preview.png"] = pictures.preview()
    site.files["licences.txt"] = licences.notices(runtime == "bundled")

    values = {"icon": icons[ICON_SIDES[0]], "preview": urljoin(address, "preview.png")}
    if runtime == "bundled":
        values |= {"head": '<link rel="manifest" href="manifest.json">', "loader": ""}
        site.files["manifest.json"] = shell.manifest(icons)
    else:
        boot = {"boot": (PAGE / "boot_cdn.py").read_text("utf-8")}
        values |= {"head": "", "loader": shell.fill((PAGE / "loader-cdn.html").read_text(), boot)}
    packed, page = archive.pack(game.packed, shell.page(values), pictures.icon(32))

    late = {name: site.add(name.removeprefix("built/"), data) for name, data in game.late.items()}

    facts: dict[str, object] = {"late": late, "python": PYTHON, "address": address}
    facts |= shell.language_facts()
    page = shell.fill(page, {"early": shell.early_script()})
    if runtime == "bundled":
        _add_page(site, page, facts | _add_python(site, game, packed))
    else:
        apk = site.add(f"{NAME}.apk", archive.make_zip(packed))
        values = {"script": bundle("boot-cdn.js", facts), "archive": str(apk["url"])}
        site.files["index.html"] = shell.fill(page, values).encode()
    shutil.rmtree(out, ignore_errors=True)
    archive.write_files(out, site.files)


def _add_python(site: Site, game: archive.Game, packed: Files) -> dict[str, object]:
    """Adds the runtime, and what pygbag packed in parts. Gives what the page must know of them."""
    files = {name.removeprefix("assets/"): data for name, data in packed.items()}
    runtime = make_runtime(to_bytecode(files), game.imports)
    plan = split.split(game)
    parts = {
        name: {**site.add(f"parts/{name}.bin", data), "needs": plan.parts[name].needs}
        for name, data in pack_parts(plan, runtime.game).items()
    }
    return {
        "files": {name: site.add(name, data) for name, data in runtime.files.items()},
        "parts": parts,
        "screens": plan.screens,
    }


def _add_page(site: Site, page: str, facts: dict[str, object]) -> None:
    page = shell.fill(page, {"script": bundle("boot-bundled.js", facts)})
    release = digest(page, *(site.files[name] for name in sorted(site.files)))
    site.files["index.html"] = f"{page}<!-- Release {release} -->\n".encode()
    site.files["worker.js"] = _worker(release, sorted(site.files)).encode()


def _worker(release: str, urls: list[str]) -> str:
    runtime = [url for url in urls if url.startswith("runtime/")]
    unneeded = {*runtime, "index.html", "preview.png"}
    game = [url for url in urls if url not in unneeded]
    facts = {"release": release, "runtime": runtime, "game": game}
    return bundle("worker.js", facts)


def _check_replaceable(out: Path) -> None:
    ours = out == SITE or (out / "licences.txt").is_file()
    if out.exists() and not ours and (not out.is_dir() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a build of the site")


def choose_runtime(asked: str | None) -> str:
    missing = ", ".join(missing_programs())
    if asked == "bundled" and missing:
        raise BuildError(f"the bundled runtime needs {missing}; see docs/browser.md")
    if asked is None and missing:
        print(f"Using pygbag's hosted runtime, as the bundled one needs {missing}.")
        return "cdn"
    return asked or "bundled"


def add_address_flag(parser: argparse.ArgumentParser) -> None:
    about = "where it will be published, for race links and the link preview"
    parser.add_argument("--address", type=_address, default="", metavar="URL", help=about)


def _address(text: str) -> str:
    """A folder's ends in a slash, as a redirect to that might lose a link's fragment."""
    if not text:
        return ""
    parts = urlsplit(text if "//" in text else f"https://{text}")
    if parts.scheme not in ("http", "https") or not parts.netloc or any(c in text for c in ' "<>'):
        raise argparse.ArgumentTypeError(f"expected such as https://your.site/path/, not {text!r}")
    path = parts.path if parts.path.endswith(".html") else parts.path.rstrip("/") + "/"
    return parts._replace(path=path, fragment="").geturl()


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Build the static site.")
    parser.add_argument("--runtime", choices=RUNTIMES, help="default: bundled, if it can be built")
    parser.add_argument("--out", type=Path, default=SITE, metavar="FOLDER")
    add_address_flag(parser)
    options = parser.parse_args(argv)
    try:
        runtime = choose_runtime(options.runtime)
        build(runtime, options.out, options.address)
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"Built {options.out} with the {runtime} runtime.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
