"""What the page asks of Python. Each takes a text and gives JSON; see web/page/python.js."""

import _ast
import asyncio
import json
import os
import sys
from collections.abc import Callable
from importlib.machinery import SourcelessFileLoader
from types import ModuleType
from typing import Any

GAME = "/game/assets"

_names: dict[str, Any] = vars(sys.modules["__main__"])


def _answering(function: Callable[[str], object]) -> Callable[[str], str]:
    def answer(text: str) -> str:
        try:
            return _answer(function(text))
        except BaseException as error:
            return _failure(error)

    return answer


@_answering
def begin(_: str) -> None:
    """Run main.py, from where web/runtime/prepare.py left off."""
    os.chdir(GAME)
    if "random" in sys.modules:
        sys.modules["random"].seed()  # Or every visit would have the build's luck.
    SourcelessFileLoader("__main__", "main.pyc").exec_module(ModuleType("__main__"))


@_answering
def advance(_: str) -> object:
    """One frame of the game. The answer is false once it has ended."""
    return asyncio.advance()  # type: ignore[attr-defined]


@_answering
def run(source: str) -> object:
    """Run statements, and give the value of the last if it is an expression."""
    tree: Any = compile(source, "<exec>", "exec", _ast.PyCF_ONLY_AST)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
    exec(compile(tree, "<exec>", "exec"), _names)
    return last and eval(compile(_ast.Expression(last.value), "<exec>", "eval"), _names)


def _answer(value: object) -> str:
    """What JSON cannot hold is given as Python's console would show it."""
    if value is None:
        return "{}"
    if value is True:  # As in every frame.
        return '{"value": true}'
    try:
        return json.dumps({"value": value}, default=repr, allow_nan=False)
    except (TypeError, ValueError):
        return json.dumps({"value": repr(value)})


def _failure(error: BaseException) -> str:
    import traceback

    return json.dumps({"error": "".join(traceback.format_exception(error))})
