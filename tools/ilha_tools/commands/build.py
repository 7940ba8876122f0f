"""`ilha build DIR`"""

import argparse
import os
from pathlib import Path
from urllib.parse import urlsplit

from ilha.text import languages
from ilha_tools import notify_option, relay_option
from ilha_tools.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    """Add `ilha build` and its options."""
    parser = subparsers.add_parser("build", help="write the site into a folder")
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--url",
        metavar="PUBLIC",
        type=public_url,
        help="the site's public address, for previews, the sitemap and links made in ilha.html",
    )
    add_language_to(parser)
    relay_option.add_to(parser)
    notify_option.add_to(parser)
    parser.set_defaults(run=run)


def add_language_to(parser: argparse.ArgumentParser) -> None:
    about = "the language of the front page and the manifest: %(choices)s"
    parser.add_argument("--language", metavar="TAG", choices=languages(), default=languages()[0], help=about)


def public_url(text: str) -> str:
    """Check the value of --url, and end a folder's address with a slash."""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or any(c in text for c in "?# "):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like https://example.org/ilha/")
    return text if parts.path.endswith(("/", ".html")) else f"{text}/"


def run(arguments: argparse.Namespace) -> None:
    """Build the site into the given folder."""
    from ilha_tools.site import build_site

    quick = os.environ.get("ILHA_QUICK") == "1"
    urls = arguments.relay or relay_option.DEFAULTS
    build_site(
        arguments.folder,
        public_url=arguments.url or "",
        single_file=not quick,
        relays=urls,
        language=arguments.language,
        notify=arguments.notify,
    )
    print(f"Built the site in {arguments.folder}")
