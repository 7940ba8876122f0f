"""One module for each sub-command of `ilha`.

A module's `register(subparsers)` adds its parser and calls `set_defaults(run=run)` on it. `run(arguments)`
returns an exit status or None, and raises `ToolError` for a user's mistake.
"""

import argparse
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
