"""Lets the page of `ilha serve --bot` ask this process for the bots' moves."""

import json
import threading
from collections.abc import Sequence
from http import HTTPStatus

import ilha
from ilha.core.tags import clean_name
from ilha.links.envelope import LONGEST_TEXT
from ilha_tools import ToolError
from ilha_tools.players import OwnBot
from ilha_tools.site.server import SiteHandler
from ilha_web.table.session import bot_job

PATH = "/bot-move"


class OwnBots:
    """A user's functions. Each plays the bots' seats that have its name; any other plays by its level."""

    def __init__(self, names: Sequence[str], language: str) -> None:
        self._bots = {clean_name(name): OwnBot(name, 0, language) for name in names}
        if len(self._bots) < len(set(names)):
            raise ToolError("two bots' names begin alike; a seat's name is too short to tell them apart")
        self._lock = threading.Lock()  # A user's function need not be safe for threads.

    @property
    def seat_names(self) -> list[str]:
        return list(self._bots)

    def next_moves(self, code: str) -> list[str]:
        """The next move in this game, or none if a person must decide. Raises ToolError if a bot fails."""
        game = ilha.load(code)
        seat, names = game.player, game.tags.names
        with self._lock:
            if seat is not None and names and game.tags.bot_at(seat) and names[seat] in self._bots:
                return [self._bots[names[seat]].choose(game).notation]
            answer = next(filter(None, bot_job.play(game)), None)
        return [json.loads(answer)] if answer else []


def handler_for(bots: OwnBots) -> type[SiteHandler]:
    """A handler that serves the site, and answers a POST of a game's code with the next move."""

    class Handler(SiteHandler):
        def do_POST(self) -> None:  # noqa: N802
            # Browsers set Origin themselves, so no other site's page can run the bot, even by our address.
            length = self.headers.get("Content-Length", "")
            if self.path != PATH or f"{self.headers.get('Origin')}/" != self.server.url:
                self.send_error(HTTPStatus.FORBIDDEN)
            elif not length.isdecimal() or int(length) > LONGEST_TEXT:
                self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            else:
                self._answer(self.rfile.read(int(length)).decode(errors="replace"))

        def _answer(self, code: str) -> None:
            try:
                answer: dict[str, object] = {"moves": bots.next_moves(code)}
            except (ToolError, ilha.BadLink) as error:
                answer = {"error": str(error)}
            content = json.dumps(answer).encode()
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.send_content(content)

    return Handler
