"""Reads imports from source without running it.

As a script it prints the imports at the top of each module in a folder. That is how the runtime's
own Python reads its library, whose syntax may be newer than that of the Python that builds.
"""

import ast
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from importlib.util import resolve_name
from pathlib import Path, PurePosixPath


def module_name(path: str) -> str:
    parts = PurePosixPath(path).with_suffix("").parts
    return ".".join(parts[:-1] if parts[-1] == "__init__" else parts)


def imports_of(path: str, source: bytes, lazy: bool) -> set[str]:
    """Every name that may be a module this file needs; with `lazy`, inside functions too."""
    package = ".".join(PurePosixPath(path).parts[:-1])
    names = set()
    for node in _statements(_parse(source, path), lazy):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names |= {base, *(f"{base}.{alias.name}" for alias in node.names)}
    return names


@lru_cache(maxsize=1)
def _parse(source: bytes, path: str) -> ast.Module:
    return ast.parse(source, path)


def _statements(node: ast.AST, lazy: bool) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        is_function = isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef)
        if isinstance(child, ast.expr) or (is_function and not lazy) or _never_on_import(child):
            continue
        yield child
        yield from _statements(child, lazy)


def _never_on_import(node: ast.AST) -> bool:
    if not isinstance(node, ast.If) or node.orelse:
        return False
    return ast.unparse(node.test) in ("__name__ == '__main__'", "TYPE_CHECKING")


def closure(
    roots: Iterable[str], files: Mapping[str, str], imports: Callable[[str], Iterable[str]]
) -> set[str]:
    """The paths that importing `roots` reaches. `files` gives each known module's path."""
    reached: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in files and files[name] not in reached:
            reached.add(files[name])
            waiting += [name.rpartition(".")[0], *imports(files[name])]
    return reached


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sources = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}
    found = {path: sorted(imports_of(path, data, lazy=False)) for path, data in sources.items()}
    print(json.dumps(found))
