"""Compiles each module in a folder, without what only a reader or a type checker needs.

A script for the toolchain's Python, as bytecode belongs to one version.
"""

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def drop_signatures(node: ast.AST) -> None:
    """A class's own annotations stay, as they are a named tuple's fields."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.returns = None
        for argument in ast.iter_child_nodes(node.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            drop_signatures(child)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for path in sorted(folder.rglob("*.py")):
        name = path.relative_to(folder).as_posix()
        module = ast.parse(path.read_bytes(), name)
        drop_signatures(module)
        code = compile(module, name, "exec", optimize=2)
        path.with_suffix(".pyc").write_bytes(_UNCHECKED_HEADER + marshal.dumps(code))
