"""`ilha build DIR`"""

import argparse
import os
from pathlib import Path
from urllib.parse import urlsplit

from ilha_tools import relay_option
from ilha_tools.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("build", help="write the site into a folder")
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--url",
        metavar="PUBLIC",
        type=public_url,
        help="the site's public address, for links made in ilha.html",
    )
    relay_option.add_to(parser)
    parser.set_defaults(run=run)


def public_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or any(c in text for c in "?# "):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like https://example.org/ilha/")
    return text if parts.path.endswith(("/", ".html")) else f"{text}/"


def run(arguments: argparse.Namespace) -> None:
    from ilha_tools.site import build_site

    quick = os.environ.get("ILHA_QUICK") == "1"
    urls = arguments.relay or relay_option.DEFAULTS
    build_site(arguments.folder, public_url=arguments.url or "", single_file=not quick, relays=urls)
    print(f"Built the site in {arguments.folder}")
