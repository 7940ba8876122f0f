"""Checks the JavaScript and CSS, from the root of a checkout.

python -m ilha_tools.script_checks                     all three checks
python -m ilha_tools.script_checks lint|types|tests    one of them
python -m ilha_tools.script_checks fix [PATH ...]      format, and apply Biome's safe fixes
"""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from ilha_tools import ToolError
from ilha_tools.site import programs

PACKAGES = ("@biomejs/biome@2.6.11", "typescript@7.1.2", "@types/node@20.19.0")
PROJECTS = ("tsconfig.json", "tsconfig.worker.json", "tsconfig.node.json")


def lint(*options: str) -> bool:
    command = [*_tool("@biomejs/biome/bin/biome"), "check", "--error-on-warnings", *options]
    return subprocess.call(command) == 0


def types() -> bool:
    """Type-check each project with tsc, and return whether all passed."""
    type_roots = programs.node_modules(PACKAGES) / "@types"
    command = [*_tool("typescript/bin/tsc"), "--pretty", "false", "--typeRoots", str(type_roots)]
    statuses = [subprocess.call([*command, "--project", project]) for project in PROJECTS]
    return not any(statuses)


def tests() -> bool:
    files = sorted(Path("tests/js").glob("*.test.js"))
    return subprocess.call([*programs.node(), "--test", "--test-reporter", "spec", *files]) == 0


def _tool(path: str) -> list[str]:
    return [*programs.node(), str(programs.node_modules(PACKAGES) / path)]


def main(arguments: list[str]) -> int:
    """Run the checks that are named, or all, and return the exit status."""
    checks: dict[str, Callable[[], bool]] = {"lint": lint, "types": types, "tests": tests}
    if arguments[:1] == ["fix"]:
        return int(not lint("--write", *arguments[1:]))
    if not checks.keys() >= set(arguments):
        sys.exit(__doc__)
    results = [checks[name]() for name in arguments or checks]
    return int(not all(results))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ToolError as error:
        sys.exit(f"ilha: {error}")
