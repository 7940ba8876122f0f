"""What `python build.py test` runs, from the root of a checkout.

With no arguments it runs every check. Any others go to pytest alone, except `--full`, which makes the
long simulations run at their full length.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from ilha_tools import ToolError, chromium, system_packages

PYTEST = [sys.executable, "-m", "pytest", "-q"]
CORES = min(os.cpu_count() or 1, 4)
SCRIPT_CHECKS = [sys.executable, "-m", "ilha_tools.script_checks"]
BUILD_SITE = "import sys, pathlib, ilha_tools.site as site; site.build_site(pathlib.Path(sys.argv[1]))"

Steps = dict[str, list[str]]  # commands by name, which run one after another

STATIC_CHECKS: Steps = {
    # Where Python is told to write no bytecode, each of the tests' many processes would compile all of Ilha.
    "compile": [sys.executable, "-m", "compileall", "-q", "engine", "web", "tools"],
    "lint": [sys.executable, "-m", "ruff", "check"],
    "format": [sys.executable, "-m", "ruff", "format", "--check"],
    "types": [sys.executable, "-m", "mypy"],
    "layers": [str(Path(sysconfig.get_path("scripts"), "lint-imports"))],
    "biome": [*SCRIPT_CHECKS, "lint"],
    "tsc": [*SCRIPT_CHECKS, "types"],
    "node": [*SCRIPT_CHECKS, "tests"],
}
TESTS: Steps = {"tests": [*PYTEST, f"--numprocesses={CORES}", "--dist", "worksteal", "tests"]}
# e2e/conftest.py puts the tests that share pages or builds into groups.
BROWSER_TESTS: Steps = {"e2e": [*PYTEST, f"--numprocesses={CORES}", "--dist", "loadgroup", "e2e"]}


class Result(NamedTuple):
    """How one step ended."""

    name: str
    passed: bool
    seconds: float

    def __str__(self) -> str:
        return f"{self.name:<8}{'passed' if self.passed else 'FAILED'}{self.seconds:6.0f} s"


def main(arguments: list[str]) -> int:
    """Run the checks that the arguments ask for, and return the exit status."""
    if "--full" in arguments:
        os.environ["ILHA_FULL"] = "1"
    system_packages.ensure_c_compiler()
    try:
        chromium.ensure_chromium()
        chromium.ensure_chinese_font()
    except ToolError as error:
        print(f"ilha: {error}", file=sys.stderr)  # the browser tests will fail; the rest can still run
    if pytest_arguments := [argument for argument in arguments if argument != "--full"]:
        return subprocess.call([*PYTEST, *pytest_arguments])
    began = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="ilha-") as site:
        build: Steps = {} if "ILHA_SITE" in os.environ else {"site": [sys.executable, "-c", BUILD_SITE, site]}
        os.environ.setdefault("ILHA_SITE", site)
        results = run_side_by_side(STATIC_CHECKS, build | TESTS)
        results += run_side_by_side(BROWSER_TESTS)  # They run alone, since they keep every core busy.
    total = Result("all", all(result.passed for result in results), time.monotonic() - began)
    print("", *results, total, sep="\n")
    return 0 if total.passed else 1


def run_side_by_side(*sequences: Steps) -> list[Result]:
    """Run the sequences at the same time.

    A step runs even after another has failed, so that one run shows everything that is wrong.
    """
    stopped = threading.Event()
    with ThreadPoolExecutor(len(sequences)) as threads:
        running = [threads.submit(_run_in_order, steps, stopped) for steps in sequences]
        try:
            return [result for sequence in running for result in sequence.result()]
        finally:
            stopped.set()  # Ctrl+C ends the running steps, and the next ones must not start


def _run_in_order(steps: Steps, stopped: threading.Event) -> list[Result]:
    results = []
    for name, command in steps.items():
        if stopped.is_set():
            break
        print(f"Running {name}", flush=True)
        began = time.monotonic()
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        results.append(Result(name, done.returncode == 0, time.monotonic() - began))
        sys.stdout.buffer.write(f"\n== {results[-1]}\n".encode() + done.stdout)
        sys.stdout.flush()
    return results


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
