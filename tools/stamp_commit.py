"""A Hatch build hook: writes the commit into the sdist and the wheel, which have no git to ask."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StampCommit(BuildHookInterface):
    """Adds ilha_tools/commit.txt to a build."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Write the current commit to a temporary file, and have Hatch include it."""
        # An editable install asks git itself, and an unpacked sdist has its stamp already.
        if version == "editable" or not Path(self.root, ".git").exists():
            return
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=self.root)
        self.scratch = tempfile.TemporaryDirectory()
        stamp = Path(self.scratch.name, "commit.txt")
        stamp.write_bytes(commit)
        folder = "ilha_tools" if self.target_name == "wheel" else "tools/ilha_tools"
        build_data["force_include"][str(stamp)] = f"{folder}/commit.txt"
