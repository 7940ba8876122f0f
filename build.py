"""Makes an environment in .venv, installs Ilha into it, and hands over.

python build.py          build the site into dist/ (takes --url PUBLIC, --language TAG)
python build.py serve    build the site and serve it on 127.0.0.1 (takes --port N, --local-relay)
python build.py test     run lint, types, tests/ and e2e/; any further arguments run pytest alone with them
                         (--full runs the long simulations at their full length)

The first two also take --relay URL and --notify URL.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install what pyproject.toml asks for, unless that was done for this very file and folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists() or subprocess.call([PYTHON, "-c", "import pip"]):
        print(f"Making an environment in {VENV}", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Could not make an environment. On Debian or Ubuntu, install python3-venv.")
    install = ["pip", "install", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call([PYTHON, "-m", *install], cwd=ROOT):
        sys.exit("Could not install Ilha's requirements; the first run needs a network.")
    shorten_paths(VENV)
    stamp.write_text(wanted)


def shorten_paths(venv: Path) -> None:
    """Make the editable install's paths relative, and so ASCII, whatever the folders above are called.

    They are written in UTF-8, but Python 3.11 reads them in the system's encoding, and dies if it cannot.
    """
    for file in venv.glob("[Ll]ib/**/site-packages/*ilha*.pth"):
        folders = file.read_text("utf-8").splitlines()
        relative = (
            os.path.relpath((file.parent / path).resolve(), file.parent.resolve()) for path in folders
        )
        file.write_text("\n".join(relative) + "\n", "utf-8")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Ilha needs Python 3.11 or newer.")
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command == "test":
        extras, handover = "[dev]", ["ilha_tools.checks", *arguments[1:]]
    elif command == "serve":
        extras, handover = "[relay]" if "--local-relay" in arguments else "", ["ilha_tools", *arguments]
    elif not command or command.startswith("-"):
        extras, handover = "", ["ilha_tools", "build", str(ROOT / "dist"), *arguments]
    else:
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")
    set_up(extras)
    os.chdir(ROOT)
    if os.name != "nt":  # on Windows, exec returns to the prompt while the program still runs
        os.execv(PYTHON, [str(PYTHON), "-m", *handover])
    return subprocess.call([PYTHON, "-m", *handover])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
