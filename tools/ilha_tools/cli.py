"""The `ilha` command. Each module in `commands` adds one sub-command."""

import argparse
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence

from ilha.core.errors import RefusalError
from ilha_tools import ToolError, commands, release, terminal

COMMANDS = tuple(f"{commands.__name__}.{module.name}" for module in pkgutil.iter_modules(commands.__path__))
INTERRUPTED = 130


def make_parser() -> argparse.ArgumentParser:
    """The parser of `ilha`, with every sub-command."""
    parser = argparse.ArgumentParser(
        prog="ilha",
        description="Two Taiwanese board games in a web page.",
        epilog="Exit status: 0 done; 1 refused or failed; 2 wrong usage; 130 interrupted.",
    )
    parser.add_argument(
        "--version", action="version", version=f"ilha {release.version()} ({release.commit()})"
    )
    parser.set_defaults(json=False, lang="en")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        importlib.import_module(name).register(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    terminal.prepare_streams()
    arguments = make_parser().parse_args(argv)
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except OSError as error:
        # Standard output is closed or full. Python must not flush into it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # which only means that a reader such as `head` is done
            print(f"ilha: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _run(arguments: argparse.Namespace) -> int:
    try:
        return arguments.run(arguments) or 0
    except BrokenPipeError:
        raise
    except (ToolError, OSError, RefusalError) as error:
        terminal.report(error, arguments)
        return 1
