"""Holds the library's modules that are not yet imported, so that they travel in the image."""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

_PYC_HEADER = 16
_waiting: dict[str, tuple[bytes, bool]] = {}  # Each one's code, and whether it is a package.


def take_over(folder: str) -> None:
    """From now on, nothing is read from that folder."""
    for parent, _, files in os.walk(folder):
        for file in files:
            path = f"{parent}/{file}"
            name = path[len(folder) + 1 :].removesuffix(".pyc").removesuffix("/__init__")
            if (name := name.replace("/", ".")) not in sys.modules:
                with open(path, "rb") as pyc:
                    _waiting[name] = (pyc.read()[_PYC_HEADER:], file == "__init__.pyc")
    sys.path.remove(folder)
    sys.meta_path.insert(0, sys.modules[__name__])


def find_spec(name: str, *_: object) -> ModuleSpec | None:
    if name not in _waiting:
        return None
    return ModuleSpec(name, sys.modules[__name__], is_package=_waiting[name][1])  # type: ignore[arg-type]


def create_module(_: ModuleSpec) -> None:
    """The usual kind will do."""


def exec_module(module: ModuleType) -> None:
    exec(marshal.loads(_waiting[module.__name__][0]), vars(module))
