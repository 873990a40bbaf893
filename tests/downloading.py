"""The game as a page has it, natively: a second copy, in a folder that fills a part at a time."""

import gzip
import json
import os
import shutil
import sys
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from game.host.parts import asset_of
from tests.driver import Driver, ScriptedHost
from web import archive, split
from web.parts import pack_parts

collected = cache(archive.collect)


@cache
def built():
    """The plan, and each part's file, of sources in place of bytecode."""
    game = collected()
    plan = split.split(game)
    return plan, pack_parts(plan, game.packed)


def unpack(part):
    line, _, data = gzip.decompress(part).partition(b"\n")
    start = 0
    for name, size in json.loads(line):
        yield name, data[start : start + size]
        start += size


class SlowHost(ScriptedHost):
    """A part comes only when it has been asked for, and some frames after."""

    def __init__(self, root, storage):
        super().__init__((422, 195), storage)
        self.root, self.online = root, True
        self.here, self.asked = set(), []
        self._waited = 0

    def install(self, names):
        plan, packed = built()
        for part in set(split.with_needs(plan.parts, names)) - self.here:
            self.here.add(part)
            files = dict(unpack(packed[part]))
            archive.write_files(self.root, files)
            for name in files:
                os.utime(self.root / name, (1, 1))  # So that its bytecode is used again.

    def asset(self, name):
        if not name.startswith(asset_of("")):
            return super().asset(name)
        part = name.removeprefix(asset_of(""))
        if part not in self.here:
            self.asked += [part] * (part not in self.asked)
            self._waited += 1
            if not self.online or self._waited % 4:
                return None
            self.install([part])
        return self.root / "assets" / name

    def asset_failed(self, name):
        return not self.online


class Visit(Driver):
    """Opens with the parts that these `screens` need, and no others."""

    def __init__(self, root, screens=(), storage=None, **options):
        self.host, self.now = SlowHost(root, storage), 0.0
        needed = (part for screen in screens for part in built()[0].screens[screen])
        self.host.install([split.FIRST, *needed])
        import_module("game.host.parts").expect()
        launch = import_module("game.launch")
        assert launch.__file__.startswith(str(root))
        self.host.next_frame = self._no_wait
        try:
            launch.open_when_here(self.host, launch.Options(**options)).send(None)
        except StopIteration as end:
            self.app, self.ctx = end.value, end.value.ctx

    async def _no_wait(self):
        return self.now

    def tick(self, count=1):
        for _ in range(count):
            try:
                super().tick()
            except sys.modules["game.host.parts"].NotHere as missing:
                self.app.recover(missing)

    def arrive(self):
        """Wait out any download, and the wipe after it."""
        self.tick(2)
        self.until(lambda: self.top.name != "fetching" and self.app.director.wipe is None)


@contextmanager
def second_copy(folder):
    """Gives the root from which `game` is imported meanwhile. It starts empty."""
    root = folder / "site"
    shutil.rmtree(root, ignore_errors=True)
    root.mkdir()
    own = _forget_game()
    path, finders, prefix = sys.path[:], sys.meta_path[:], sys.pycache_prefix
    sys.path.insert(0, str(root))
    sys.pycache_prefix = str(folder / "bytecode")
    try:
        yield root
    finally:
        _forget_game()
        sys.modules.update(own)
        sys.path[:], sys.meta_path[:], sys.pycache_prefix = path, finders, prefix
        for name in [name for name in sys.path_importer_cache if name.startswith(str(root))]:
            del sys.path_importer_cache[name]


def _forget_game():
    names = [name for name in sys.modules if name.partition(".")[0] == "game"]
    return {name: sys.modules.pop(name) for name in names}
