"""What the page asks of Python. Each takes a text and gives JSON; see web/page/python.js."""

import _ast
import asyncio
import json
import sys
from typing import Any

_names: dict[str, Any] = vars(sys.modules["__main__"])


def run(source: str) -> str:
    """Run statements, and give the value of the last if it is an expression."""
    try:
        tree: Any = compile(source, "<exec>", "exec", _ast.PyCF_ONLY_AST)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
        exec(compile(tree, "<exec>", "exec"), _names)
        value = last and eval(compile(_ast.Expression(last.value), "<exec>", "eval"), _names)
        return _answer(value)
    except BaseException as error:
        return _failure(error)


def advance(_: str) -> str:
    """One frame of the game. The answer is false once it has ended."""
    try:
        return '{"value": true}' if asyncio.advance() else "{}"  # type: ignore[attr-defined]
    except BaseException as error:
        return _failure(error)


def _answer(value: object) -> str:
    """What JSON cannot hold is given as Python's console would show it."""
    if value is None:
        return "{}"
    try:
        return json.dumps({"value": value}, default=repr, allow_nan=False)
    except (TypeError, ValueError):
        return json.dumps({"value": repr(value)})


def _failure(error: BaseException) -> str:
    import traceback

    return json.dumps({"error": "".join(traceback.format_exception(error))})
