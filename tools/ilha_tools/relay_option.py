"""`--relay URL`: the relays that a site's online games go through."""

import argparse
import re

DEFAULTS = ("wss://relay.primal.net", "wss://relay.ditto.pub", "wss://nos.lol", "wss://nostr.mom")

# Only what a Content-Security-Policy can name exactly.
_ADDRESS = re.compile(r"(wss?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::([0-9]{1,5}))?)(/[\w./~-]*)?", re.A | re.I)


def address(text: str) -> str:
    """Check the value of --relay, and return it in its standard form."""
    found = _ADDRESS.fullmatch(text.strip())
    if not found or int(found[2] or 0) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a relay's address, like wss://relay.example.org")
    return found[1].lower() + re.sub("/+", "/", found[3] or "").rstrip("/")


def add_to(parser: argparse.ArgumentParser) -> None:
    """Add --relay to a command."""
    parser.add_argument(
        "--relay",
        metavar="URL",
        type=address,
        action="append",
        default=[],
        help="a Nostr relay for online play, in place of the public ones; may be repeated",
    )
