"""The game that is being set up: who sits where, the choices that go with them, and how it begins."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import ilha
from ilha import Game
from ilha.core.box import STANDARD
from ilha.core.chance import SEEDS
from ilha.core.rules import Rules, Setup
from ilha.core.tags import Tags
from ilha.registry import definition_of
from ilha.text import Translator
from ilha_web.storage.line_up import ROWS, LineUp, Meeting
from ilha_web.table.session.new_games import seated_from
from ilha_web.ui import routes
from ilha_web.ui.box_choice import BoxChoice
from ilha_web.ui.cast import Character, seated_characters
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Services

ANYBODY = -1  # As the starter: one that is drawn at random.
SHORT_BOX = "short"  # A game that ships a box of this name has it suggested for play over days.
# A bot that `ilha serve --bot` runs sits at this level. The line-up holds its name in place of a style.
OWN_BOT_LEVEL = "regular"
_LONGEST_QUOTE = 30


class Plan:
    """A line-up as one game can play it. A row is a place at set-up; the starter's becomes seat 0."""

    def __init__(self, services: Services, rules: Rules, deal: Setup | None = None) -> None:
        self._services = services
        self.rules = rules
        self.deal = deal  # It fixes the box, the seed and the number of players.
        self.has_bots = definition_of(rules.name).load_bot is not None
        self.own_bots: Sequence[str] = services.facts.build["ownBots"]
        self.line_up = LineUp.read(services.store.storage)
        self.boxes = BoxChoice(services, rules)
        self.seed = ""
        self.starter = ANYBODY
        if deal:
            self.line_up.players = deal.players
        self.meet(self.line_up.meeting)

    @property
    def t(self) -> Translator:
        return translator_for(self._services.language, self.rules.name)

    @property
    def players(self) -> int:
        return min(self.rules.players, key=lambda count: abs(count - self.line_up.players))

    @property
    def box(self) -> str:
        chosen = self.line_up.boxes.get(self.rules.name, STANDARD)
        return chosen if chosen in self.boxes.boxes else STANDARD

    def levels(self) -> list[str]:
        """The level of each row's bot, or "" for a person."""
        return self.line_up.bots[: self.players] if self.has_bots else [""] * self.players

    def characters(self) -> list[Character | None]:
        levels = ["" if self.own_bot(row) else level for row, level in enumerate(self.levels())]
        return seated_characters(self.rules.name, levels, self.line_up.styles_of(self.rules.name))

    def own_bot(self, row: int) -> str:
        """The name of the user's own bot that sits in a row, or ""."""
        name = self.line_up.styles_of(self.rules.name)[row]
        return name if name in self.own_bots and self.levels()[row] == OWN_BOT_LEVEL else ""

    def people(self) -> list[int]:
        """The rows of people. On several devices, the first is whoever sets the game up."""
        return [row for row, level in enumerate(self.levels()) if not level]

    def can_seat(self, count: int) -> bool:
        """Whether the table may be changed to that many players."""
        return not self.deal and count in self.rules.players

    def name(self, row: int) -> str:
        """What a row is called, here and in the game."""
        return (row in self.people() and self.line_up.names[row]) or self.default_name(row)

    def default_name(self, row: int) -> str:
        """What a row is called when no name has been typed."""
        t, people = self.t, self.people()
        if row not in people:
            character = self.characters()[row]
            return (
                character.name(t)
                if character
                else self.own_bot(row) or t.say("level.unnamed-bot", number=row + 1)
            )
        if len(people) > 1 and self.line_up.meeting != "online":
            return t.say("seat.default", number=row + 1)
        if row == people[0]:
            return t.say("seat.you")
        return t.say("setup.friend") if len(people) == 2 else t.say("setup.friends", number=people.index(row))

    def namesakes(self) -> list[int]:
        """The rows that share their name with another."""
        names = [unicodedata.normalize("NFKC", self.name(row)).casefold() for row in range(self.players)]
        return [row for row, name in enumerate(names) if names.count(name) > 1 and not self.own_bot(row)]

    def fault(self) -> str:
        """Why the game cannot begin, or "" if it can."""
        if namesakes := self.namesakes():
            return self.t.say("setup.same-name", name=self.name(namesakes[0]))
        is_number = self.seed.isascii() and self.seed.isdigit() and len(self.seed) < _LONGEST_QUOTE
        if self.seed and not (is_number and int(self.seed) in SEEDS):
            return self.t.say("setup.bad-deal", given=self.seed[:_LONGEST_QUOTE], most=SEEDS[-1])
        return ""

    def seat(self, row: int, level: str, style: str) -> None:
        """Gives a row to a bot or a person. A character who is already seated changes places."""
        game, line_up = self.rules.name, self.line_up
        self._fix_characters()
        sitters = [*zip(self.levels(), line_up.styles_of(game), strict=False)]
        if (level, style) in [(one.level, one.style) for one in self.characters() if one]:
            other = sitters.index((level, style))
            line_up.seat(game, other, *sitters[row])
            line_up.names[row], line_up.names[other] = line_up.names[other], line_up.names[row]
        line_up.seat(game, row, level, style)
        self._stay_here_if_alone()

    def add_seat(self) -> None:
        """Seats one more: a friend in a game on several devices, and otherwise whoever sat there last."""
        if self.can_seat(self.players + 1):
            self._fix_characters()
            self.line_up.players = self.players + 1
            if self.line_up.meeting != "here":
                self.line_up.seat(self.rules.name, self.players - 1, "")

    def remove_seat(self, row: int) -> None:
        """Takes a row away. Those after it move up, and it is kept as the last spare one."""
        line_up = self.line_up
        if not self.can_seat(self.players - 1):
            return
        self._fix_characters()
        line_up.players = self.players - 1
        for column in (line_up.names, line_up.bots, line_up.styles_of(self.rules.name)):
            column.insert(ROWS - 1, column.pop(row))
        self.starter = ANYBODY if self.starter == row else self.starter - (self.starter > row)
        self._stay_here_if_alone()

    def meet(self, meeting: Meeting) -> None:
        """Chooses how the people play together. Several devices need two people, so bots make room."""
        self.line_up.meeting = meeting
        while meeting != "here" and len(self.people()) < 2:
            self.line_up.seat(
                self.rules.name, next(row for row, level in enumerate(self.levels()) if level), ""
            )
        if meeting == "link" and self.starter == ANYBODY:
            self.starter = self.people()[0]  # So that the first message already holds a turn.

    def remember(self) -> None:
        self.line_up.write(self._services.store.storage)

    def start(self) -> routes.Open:
        """The route to the new game. The plan must have no fault."""
        line_up, players = self.line_up, self.players
        seed, box = int(self.seed) if self.seed else None, self.boxes.named(self.box)
        game = Game(self.deal) if self.deal else ilha.new_game(self.rules.name, players, seed=seed, box=box)
        first = int.from_bytes(os.urandom(2)) % players if self.starter == ANYBODY else self.starter
        game.tags = seated_from(self._tags(do_seats_turn=first > 0 or line_up.is_match), first, players)
        return routes.Open(game.code() + routes.NEW_ROOM * (line_up.meeting == "online"), is_own=True)

    def _tags(self, *, do_seats_turn: bool) -> Tags:
        """The tags, by row."""
        line_up, people, rows = self.line_up, self.people(), range(self.players)
        # "Player 2" is a seat's number, so it must be written down if its player will sit elsewhere.
        keeps_numbers = do_seats_turn and len(people) > 1 and line_up.meeting != "online"
        names = [self.name(row) if keeps_numbers else line_up.names[row] for row in rows]
        styles = [character.style if character else "" for character in self.characters()]
        is_over_days = line_up.meeting != "here" and line_up.tempo == "days"
        orders = [frozenset(self.rules.suggested_orders if row in people else ()) for row in rows]
        tags = Tags(
            names=tuple(names[row] if row in people else self.own_bot(row) for row in rows),
            bots=tuple(
                one.level if one else level
                for one, level in zip(self.characters(), self.levels(), strict=True)
            ),
            styles=tuple(styles) if any(styles) else (),
            orders=tuple(orders) if is_over_days and any(orders) else (),
            receiver=people[0] if line_up.meeting != "here" else None,
            is_unaided=line_up.is_unaided and len(people) > 1,
        )
        return replace(tags, match=()) if line_up.is_match else tags

    def _fix_characters(self) -> None:
        """Writes down each character that is shown, so that it stays who it is when another row changes."""
        for row, character in enumerate(self.characters()):
            if character:
                self.line_up.seat(self.rules.name, row, character.level, character.style)

    def _stay_here_if_alone(self) -> None:
        if len(self.people()) < 2:
            self.line_up.meeting = "here"
