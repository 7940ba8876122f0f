"""Follows the static imports of JavaScript modules."""

import posixpath
import re
from collections.abc import Callable, Iterable

_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";\n', re.M)


def with_imports(paths: Iterable[str], read: Callable[[str], str]) -> list[str]:
    """These modules and all that they import, each after its own imports."""
    found: dict[str, None] = {}
    for path in paths:
        names = _IMPORT.findall(read(path))
        imported = (posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) for name in names)
        found |= dict.fromkeys([*with_imports(imported, read), path])
    return list(found)


def inlined(path: str, read: Callable[[str], str]) -> str:
    """A module and its imports as one plain script, which runs while the page is still being parsed.

    They share one scope, so their top-level names must differ, and no import may rename.
    """
    joined = "".join(_IMPORT.sub("", read(part)) for part in with_imports([path], read))
    return '(() => {\n"use strict";\n' + re.sub(r"^export ", "", joined, flags=re.M) + "})();"
