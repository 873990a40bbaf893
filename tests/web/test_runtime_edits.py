"""The parts of the runtime's build that need no toolchain."""

import ast
import re

import pytest

from web import archive
from web.runtime.edits import UNUSED, Edit, without
from web.runtime.image import without_data
from web.runtime.shrink import drop_signatures
from web.tools import BuildError


def test_an_edit_keeps_to_its_place_and_fails_if_the_source_has_changed():
    edit = Edit("a.c", "slow", "fast", within=r"\{.*\}")
    assert edit.apply("slow { slow } slow") == "slow { fast } slow"
    with pytest.raises(BuildError, match=r"a\.c no longer has slow"):
        edit.apply("slow { }")


def test_a_definition_is_cut_whole_and_the_rest_keep_their_lines():
    source = "@wrap\ndef a(\n    b,\n):\n    c\n\n    d\nclass ab:\n    a = 1\n"
    assert without(["a"], source) == "\n" * 7 + "class ab:\n    a = 1\n"


def test_the_game_reaches_nothing_that_was_cut_through_its_module():
    """Only `from module import name` keeps a module whole."""
    cut = "|".join(rf"\b{m}\.(?:{'|'.join(names.split())})\b" for m, names in UNUSED.items())
    code = {path: data for path, data in archive.collect().packed.items() if path.endswith(".py")}
    assert [path for path, data in code.items() if re.search(cut, data.decode())] == []


def test_signatures_lose_their_types_and_fields_keep_theirs():
    module = ast.parse("class A:\n x: int\n def f(a: B, /, *b: C, c: D = 1, **d: E) -> F: pass")
    drop_signatures(module)
    assert ast.unparse(module).split("\n")[1::2] == ["    x: int", "    def f(a, /, *b, c=1, **d):"]


def test_a_module_loses_its_data_and_nothing_else():
    head, code = b"\0asm\1\0\0\0", b"\x0a\x82\x01" + b"\x0b" * 130
    assert without_data(head + b"\x0c\x01\x01" + code + b"\x0b\x02ab") == head + code
