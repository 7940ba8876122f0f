"""Where the page can be. A route is a command to go there, and an address to come back by."""

from collections.abc import Iterable

from ilha_web.platform.wire import Command

# What may follow a game's code. The first names its room, if this device is in one. The second opens a room.
ONLINE, NEW_ROOM = "/online", "/new-room"


class Route(Command):
    def address(self) -> str:
        """What follows the #."""
        return "/" + self.wire().rstrip().replace(" ", "/")


class Home(Route):
    def address(self) -> str:
        return ""


class Open(Route):
    """The game in a code, a link or a message. `CODE/page` opens one of its dialogs too."""

    text: str
    is_own: bool = False  # begun on this device, so the seat that it names is ours
    seats: str = ""  # any more that are, a digit each

    def address(self) -> str:
        return self.text


class Setup(Route):
    game: str
    box: str = ""  # in place of the one that was last chosen


class NewGame(Route):
    """A new game with the last set-up, begun at once."""

    game: str


class Saves(Route):
    """Every saved game, with the bin and the backup."""


class Deal(Route):
    """Set-up, with the game, box, player count and seed of this code."""

    code: str


class Results(Route):
    pass


class Learn(Route):
    """The first chapter of the game's journey."""

    game: str


class Journey(Route):
    """A chapter of the game's journey, numbered from 1. Any other number means the journey's map."""

    game: str
    chapter: int = 0

    def address(self) -> str:
        return super().address().removesuffix("/0")


class Rules(Route):
    game: str
    section: str = ""
    players: str = ""
    box: str = ""


class Advice(Route):
    game: str


class Puzzles(Route):
    game: str


class Puzzle(Route):
    game: str
    number: int


class Daily(Route):
    """Today's puzzle."""


class Record(Route):
    pass


class Exercise(Route):
    """The next of the mistakes that reviews have kept."""


class ScorePad(Route):
    game: str
    players: str = ""  # with the box, what a blank pad is set to
    box: str = ""


class Box(Route):
    """A box for a friend to keep."""

    code: str  # of any game that uses it
    title: str = ""


class Editor(Route):
    game: str
    slot: str = ""


def digits(seats: Iterable[int]) -> str:
    return "".join(map(str, sorted(seats)))


def route_of(fragment: str) -> Route:
    """Whatever is no screen's address may hold a game's code, as every address once did."""
    if not fragment.strip("/"):
        return Home()
    route = Route.read(fragment.strip("/").replace("/", " ")) if fragment.startswith("/") else None
    return Open(fragment) if route is None or isinstance(route, Open) else route
