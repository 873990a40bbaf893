"""Joins the page's ES modules into one script, which goes inside the page and costs no request.

It knows two forms, and the modules keep to them: `import { a, b } from "./file.js";` and `export`
before a declaration. The module `site.js` is made up here, and holds what the build knows.
"""

import json
import re
from collections.abc import Iterable, Mapping

from web.tools import WEB

PAGE = WEB / "page"

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w.-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
# Only those that have their lines to themselves.
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)


def bundle(entry: str, site: Mapping[str, object]) -> str:
    done = {"site.js": f'modules["site.js"] = {{ site: {_literal(site)} }};'}

    def add(name: str) -> None:
        source = _COMMENT.sub("", (PAGE / name).read_text("utf-8"))
        for _, needed in _IMPORT.findall(source):
            if needed not in done:
                add(needed)
        exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        done[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'

    add(entry)
    return "\n\n".join(['"use strict";\n{\nconst modules = {};', *done.values(), "}"])


def join_early(names: Iterable[str], site: Mapping[str, object]) -> str:
    """The plain ES5 scripts of page/early, which run first and share one scope with `site`."""
    body = "\n".join((PAGE / "early" / name).read_text("utf-8") for name in names)
    return f'(function (site) {{\n"use strict";\n{body}}})({_literal(site)});'


def _literal(data: Mapping[str, object]) -> str:
    # With `<` escaped, no text in the data can end the script element.
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
