"""What `python build.py test` runs, from the root of a checkout."""

import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from ilha_tools import ToolError, chromium

PYTEST = [sys.executable, "-m", "pytest", "-q"]
IN_PARALLEL = ["--numprocesses", "auto", "--maxprocesses", "4"]
SCRIPT_CHECKS = [sys.executable, "-m", "ilha_tools.script_checks"]
STEPS = {
    "lint": [sys.executable, "-m", "ruff", "check"],
    "format": [sys.executable, "-m", "ruff", "format", "--check"],
    "types": [sys.executable, "-m", "mypy"],
    "layers": [str(Path(sysconfig.get_path("scripts"), "lint-imports"))],
    "biome": [*SCRIPT_CHECKS, "lint"],
    "tsc": [*SCRIPT_CHECKS, "types"],
    "node": [*SCRIPT_CHECKS, "tests"],
    "tests": [*PYTEST, *IN_PARALLEL, "tests"],
    "e2e": [*PYTEST, *IN_PARALLEL, "e2e"],
}


def main(pytest_arguments: list[str]) -> int:
    """Run every step even if one fails, so that one run shows everything that is wrong."""
    try:
        chromium.ensure_chromium()
        chromium.ensure_chinese_font()
    except ToolError as error:
        print(f"ilha: {error}", file=sys.stderr)  # the browser tests will fail; the rest can still run
    if pytest_arguments:
        return subprocess.call([*PYTEST, *pytest_arguments])
    results = [_run(name, command) for name, command in STEPS.items()]
    print("", *(line for _, line in results), sep="\n")
    return 0 if all(passed for passed, _ in results) else 1


def _run(name: str, command: list[str]) -> tuple[bool, str]:
    print(f"\n== {name}", flush=True)
    began = time.monotonic()
    passed = subprocess.call(command) == 0
    return passed, f"{name:<8}{'passed' if passed else 'FAILED'}{time.monotonic() - began:6.0f} s"


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
