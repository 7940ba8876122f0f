"""Where the page can be. A route is a command to go there, and an address to come back by."""

from collections.abc import Iterable

from ilha_web.platform.wire import Command

# What may follow a game's code. The first names its room, if this device is in one. The second opens a room.
ONLINE, NEW_ROOM = "/online", "/new-room"


class Route(Command):
    """A command that opens a screen, and that can be written as the page's address."""

    def address(self) -> str:
        """What follows the #."""
        return "/" + self.wire().rstrip().replace(" ", "/")


class Home(Route):
    """The front page."""

    def address(self) -> str:
        return ""


class Open(Route):
    """The game in a code, a link or a message. `CODE/page` opens one of its dialogs too."""

    text: str
    is_own: bool = False  # begun on this device, so the seat that it names is ours
    seats: str = ""  # Any other seats that this device plays, one digit each.

    def address(self) -> str:
        return self.text


class Setup(Route):
    """The set-up of a new game."""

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
    """The comparison of finished games from pasted links."""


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
    """A game's rules, perhaps at one section and for one player count and box."""

    game: str
    section: str = ""
    players: str = ""
    box: str = ""


class Advice(Route):
    """The page on how to play a game well."""

    game: str


class Puzzles(Route):
    """The list of a game's puzzles."""

    game: str


class Puzzle(Route):
    """One puzzle, by its number."""

    game: str
    number: int


class Daily(Route):
    """Today's puzzle."""


class Record(Route):
    """The results of the games that were finished on this device."""


class Exercise(Route):
    """The next of the mistakes that reviews have kept."""


class ScorePad(Route):
    """The score pad, for a game at a real table."""

    game: str
    players: str = ""  # with the box, what a blank pad is set to
    box: str = ""


class Box(Route):
    """A box for a friend to keep."""

    code: str  # of any game that uses it
    title: str = ""


class Editor(Route):
    """The box editor, perhaps with one draft open."""

    game: str
    slot: str = ""


def digits(seats: Iterable[int]) -> str:
    return "".join(map(str, sorted(seats)))


def route_of(fragment: str) -> Route:
    """The route for an address. Anything that names no screen is treated as text with a game's code."""
    if not fragment.strip("/"):
        return Home()
    route = Route.read(fragment.strip("/").replace("/", " ")) if fragment.startswith("/") else None
    return Open(fragment) if route is None or isinstance(route, Open) else route
