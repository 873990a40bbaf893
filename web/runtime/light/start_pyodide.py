# Its imports exist only in Pyodide.
# mypy: ignore-errors
"""Stands in for the `_pyodide` package, and for most of `pyodide`.

Pyodide's start-up imports a package installer, a console, an event loop and `inspect`. The game
uses none, so this gives each name that Pyodide's C and JavaScript look up, and no more.
"""

import _ast
import sys
from types import ModuleType, SimpleNamespace


def _module(name, **members):
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def _nothing(*_):
    return None


def _eval_code(source, globals=None, locals=None, filename="<exec>"):
    """Run statements, and give the value of the last if it is an expression."""
    namespace = {} if globals is None else globals
    tree = compile(source, filename, "exec", _ast.PyCF_ONLY_AST)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
    exec(compile(tree, filename, "exec"), namespace, locals)
    return last and eval(compile(_ast.Expression(last.value), filename, "eval"), namespace, locals)


def _bind_attribute(name):
    """`default_signature` is made of the core's own types, which exist only once it asks."""
    if name == "default_signature":
        import _pyodide_core as core

        plain, result = core.py2js_default, core.js2py_default_call_result
        return core.JsFuncSignature(_nothing, False, 0, (), (), plain, (), (), (), plain, result)
    if name in ("no_default", "func_to_sig", "get_attr_sig", "bind_class_sig"):
        return _nothing
    raise AttributeError(name)


def set_excepthook():
    """The last step of Pyodide's start-up. From here on, `inspect` is the real one."""
    import traceback

    sys.excepthook = traceback.print_exception
    del sys.modules["inspect"]


_module("inspect", iscoroutinefunction=lambda _: False)
_base = _module("_pyodide._base", eval_code=_eval_code)
_importhook = _module(
    "_pyodide._importhook",
    register_js_module=lambda name, proxy: sys.modules.__setitem__(name, proxy),
    register_js_finder=_nothing,
    register_windows_finder=_nothing,
    register_module_not_found_hook=_nothing,
    add_note_to_module_not_found_error=_nothing,
)
_module("_pyodide.docstring", get_cmeth_docstring=lambda _: "")
_module("_pyodide.jsbind", __getattr__=_bind_attribute)
_module("pyodide", __path__=[])
_module("pyodide.code", eval_code=_eval_code)
_module("pyodide.ffi")
_module(
    "pyodide._package_loader",
    SITE_PACKAGES=SimpleNamespace(__str__=lambda: "/packages"),
    DSO_DIR=SimpleNamespace(__str__=lambda: "/usr/lib"),
    init_loaded_packages=_nothing,
)
