"""`--notify URL`: the ntfy server that a site's turn alerts go through."""

import argparse
import re

DEFAULT = "https://ntfy.sh"

# Only what a Content-Security-Policy can name exactly. An ntfy server cannot live under a path.
_ADDRESS = re.compile(r"(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::([0-9]{1,5}))?)/*", re.A | re.I)


def address(text: str) -> str:
    """Check the value of --notify, and return it in its standard form."""
    found = _ADDRESS.fullmatch(text.strip())
    if not found or int(found[2] or 0) > 65535:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an ntfy server's address, like https://ntfy.example.org, with no topic or path"
        )
    return found[1].lower()


def add_to(parser: argparse.ArgumentParser) -> None:
    """Add --notify to a command."""
    about = "the ntfy server for turn alerts; default %(default)s"
    parser.add_argument("--notify", metavar="URL", type=address, default=DEFAULT, help=about)
