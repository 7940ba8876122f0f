"""Installs the system packages that the tests need, where that takes no password."""

import os
import shutil
import subprocess
import sys


def ensure_c_compiler() -> None:
    """Install a C compiler named `cc` unless there is one, or say that its tests will fail."""
    if not shutil.which("cc") and not apt_install("gcc", "libc6-dev"):
        print(
            "No C compiler named cc could be installed: tests of the compiled player will fail",
            file=sys.stderr,
        )


def apt_install(*packages: str) -> bool:
    """Install Debian packages, and return whether that worked."""
    if not shutil.which("apt-get"):
        return False
    as_root(["apt-get", "update", "-q"])
    return as_root(["apt-get", "install", "-qy", "--no-install-recommends", *packages])


def as_root(command: list[str]) -> bool:
    """Run a command as root on Linux, if that needs no password."""
    if sys.platform != "linux":
        return False
    if os.geteuid() != 0:
        if not shutil.which("sudo"):
            return False
        command = ["sudo", "--non-interactive", *command]
    return subprocess.call(command) == 0
