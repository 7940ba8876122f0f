"""`ilha serve [--port N] [--relay URL] [--notify URL] [--local-relay] [--bot MODULE:FUNCTION]`"""

import argparse
import contextlib
import signal
import tempfile
from pathlib import Path

from ilha_tools import ToolError, notify_option, players, relay_option
from ilha_tools.commands import Subparsers
from ilha_tools.commands.build import add_language_to

HIGHEST_PORT = 65535


def register(subparsers: Subparsers) -> None:
    """Add `ilha serve` and its options."""
    parser = subparsers.add_parser("serve", help="build the site and serve it on 127.0.0.1")
    parser.add_argument(
        "--port",
        metavar="N",
        type=port,
        default=players.DEFAULT_PORT,
        help="default %(default)s; 0 takes a free one",
    )
    add_language_to(parser)
    relay_option.add_to(parser)
    notify_option.add_to(parser)
    parser.add_argument(
        "--local-relay", action="store_true", help="run a relay on 127.0.0.1, in place of the public ones"
    )
    parser.add_argument(
        "--bot",
        metavar="MODULE:FUNCTION",
        type=players.own_name,
        action="append",
        default=[],
        help="offer a bot of your own at set-up; may be repeated",
    )
    parser.set_defaults(run=run)


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {HIGHEST_PORT}")
    return int(text)


def run(arguments: argparse.Namespace) -> None:
    """Build the site into a temporary folder, and serve it until Ctrl+C."""
    from ilha_tools.own_bot_server import OwnBots, handler_for
    from ilha_tools.site import SiteServer, build_site
    from ilha_tools.site.server import SiteHandler

    own_bots = OwnBots(arguments.bot, arguments.language)
    handler = handler_for(own_bots) if arguments.bot else SiteHandler
    with tempfile.TemporaryDirectory(prefix="ilha-") as scratch:
        folder = Path(scratch, "site")
        try:
            server = SiteServer(folder, port=arguments.port, handler=handler)
        except OSError as error:
            problem = f"cannot listen on port {arguments.port} ({error.strerror})"
            raise ToolError(f"{problem}; choose another with --port") from error
        with server, contextlib.ExitStack() as stack:
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed
            urls = list(arguments.relay)
            if arguments.local_relay:
                from ilha_tools.relay import LocalRelay

                urls.append(stack.enter_context(LocalRelay()).url)
            build_site(
                folder,
                relays=urls or relay_option.DEFAULTS,
                language=arguments.language,
                notify=arguments.notify,
                own_bots=own_bots.seat_names,
            )
            print(f"Ilha is at {server.url} (Ctrl+C stops it)", flush=True)
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()
