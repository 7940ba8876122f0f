"""The `Game` class: a set-up plus its decisions, from which undo, redo, the history and the link all come."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from operator import itemgetter
from typing import Any

from ilha.core.chance import Source
from ilha.core.draws import Draws, Replayer, SystemSource
from ilha.core.errors import BadLink, IllegalMove, MalformedMove
from ilha.core.events import GameEnded, NotAMove, NothingToRedo, NothingToUndo, UnknownWord
from ilha.core.message import Event, Reason
from ilha.core.move import Move, parse_move
from ilha.core.rules import Setup
from ilha.core.state import Preview, State
from ilha.core.steps import draws_in, notation_in, write_step
from ilha.core.tags import Tags
from ilha.core.text_board import as_text
from ilha.links import codec
from ilha.registry import definition_of
from ilha.text import Translator

_QUOTED_LETTERS = 60


class DealtAfresh(Reason):
    """A fair copy has no link, because its secrets no longer follow from its seed."""


@dataclass(frozen=True, eq=False)
class Moment:
    """One decision, the events that followed it, and the resulting position. The first is the set-up."""

    seat: int | None
    move: Move | None
    events: tuple[Event, ...]
    view: State  # without secrets; shared, so copy it before playing on it

    @property
    def reveals(self) -> bool:
        """Whether any of the events showed something that was hidden."""
        return any(event.reveals for event in self.events)


@lru_cache(maxsize=4)
def _replayed(before: State, move: Move, draws: Draws | None) -> tuple[Moment, State]:
    """A decision's moment, and the state after it.

    Copies of a game that play the same move get the same objects, so they can share what is cached by them.
    """
    state = before.copy()
    events: list[Event] = []
    state.log = events
    if draws is None:
        state.advance(move)
    else:
        state.advance_drawing(move, Replayer.of(draws))
    state.log = None
    return Moment(before.player, move, tuple(events), state.without_secrets()), state


class Game:
    """One game in progress, with its history. Make one with `ilha.new_game` or `ilha.load`."""

    __slots__ = (
        "_draws", "_is_dealt_afresh", "_legal", "_past", "_record", "_state", "_undone", "setup", "tags",
    )  # fmt: skip

    def __init__(self, setup: Setup, tags: Tags | None = None) -> None:
        self.setup = setup
        self.tags = tags or Tags()
        self._state = setup.start()
        self._legal = self._state.legal_moves()
        self._record: list[codec.Decision] = []
        self._draws: list[Draws] | None = None  # By decision. It is None while draws come from the seed.
        self._undone: list[Move] = []
        self._is_dealt_afresh = False  # then its past no longer follows from its set-up
        # Built only on demand, so that plain play pays for neither events nor copies.
        self._past: list[tuple[Moment, State]] = []

    @classmethod
    def replayed(cls, link: codec.Contents) -> "Game":
        """Return the game that a link holds. Raise BadLink if its moves or draws do not fit the rules."""
        game = cls(link.setup, link.tags)
        if link.draws is None:
            for move in link.moves(game.legal_moves):
                game.play(move)
            return game
        game.record_draws()
        draws = codec.PackedDraws(link.draws)
        for move in link.moves(game.legal_moves):
            game._advance(move, draws)
        if draws.rest:
            raise BadLink(codec.MovesDiffer())
        return game

    @property
    def name(self) -> str:
        """The game's name, such as "jungle-rumble"."""
        return self.setup.rules.name

    @property
    def players(self) -> int:
        """The number of seats."""
        return self.setup.players

    @property
    def player(self) -> int | None:
        """The seat that must decide; None once the game is over."""
        return self._state.player

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._state.player is None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The decisions so far. Forced moves are not among them."""
        return tuple(map(itemgetter(0), self._record))

    @property
    def undone(self) -> tuple[Move, ...]:
        """The decisions that `redo` would play again, the next one first."""
        return tuple(reversed(self._undone))

    @property
    def records_draws(self) -> bool:
        """Whether its draws are made on the spot and recorded, rather than following from the seed."""
        return self._draws is not None

    @property
    def steps(self) -> tuple[str, ...]:
        """Each decision so far with what it drew, as a short text that `play_step` plays."""
        return tuple(map(write_step, self.moves, self._past_draws()))

    def legal_moves(self) -> Sequence[Move]:
        """Return the moves open to `player`: at least two, or none once the game is over."""
        return self._legal

    def scores(self) -> list[int]:
        """Return each seat's score, as if final scoring were done now."""
        return self._state.scores()

    def view(self) -> State:
        """A copy of the position without its secrets."""
        return self._state.without_secrets()

    def position(self) -> Any:
        """A read-only snapshot of what every player sees: the `Position` of the game's `position` module."""
        return definition_of(self.name).position(self._state)

    def board(self, language: str = "en") -> str:
        """The position in words, ending with who must do what."""
        translator, view = (
            Translator(language, self.name, self.tags.names, labels=self.setup.box.labels()),
            self.view(),
        )
        sections = definition_of(self.name).text_board(translator, view)
        return f"{as_text(sections)}\n\n{translator.words(GameEnded() if self.is_over else view.prompt())}"

    def play(self, move: Move | str) -> None:
        """Play a move, or its notation, and any forced moves after it. Raises IllegalMove."""
        legal = self._legal
        for known in legal:  # much quicker than `in`, which would call __eq__ on each
            if known is move:
                break
        else:
            known = self._checked(move)
        self._advance(known)

    def record_draws(self) -> None:
        """Make every later draw on the spot, from the system's randomness, so that nothing foretells it.

        The past stays as it was, but its draws go into the record too. The seed then fixes only the set-up,
        even after an undo. It cannot be turned off, and it does nothing to a game without chance.
        """
        if self.setup.rules.has_chance and self._draws is None:
            self._draws = self._past_draws()
            self._state = self._state.without_secrets()
            self._past, self._undone = [], []

    def play_step(self, step: str) -> None:
        """Play one of another copy's `steps`, with the draws that it names, and record draws from now on.

        Raise IllegalMove, and change nothing, if the move is illegal or could not have drawn just those.
        """
        move = self._checked(notation_in(step))
        draws = draws_in(step, move, self._state)
        self.record_draws()
        self._advance(move, Replayer.of(draws))

    def shared_steps(self, other: "Game") -> int:
        """Count the first decisions that went alike, draws included, in two games with the same set-up."""
        is_recorded = self.records_draws or other.records_draws
        pairs = zip(*(game.steps if is_recorded else game.moves for game in (self, other)), strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    def has_drawn_since(self, decisions: int) -> bool:
        """Whether an undo back to that many decisions would pass a draw."""
        if self._draws is not None:
            return any(self._draws[decisions:])
        return any(moment.reveals for moment in self.history()[1:][decisions:])

    def preview(self, move: Move | str) -> Preview[State]:
        """Show what a move would cause, without playing it. Raises IllegalMove."""
        return self._state.preview(self._checked(move))

    def why_not(self, move: Move | str) -> Reason | None:
        """Return the reason why a move cannot be played now, or None if it can."""
        try:
            self._checked(move)
        except IllegalMove as refusal:
            return refusal.reason
        return None

    def undo(self) -> None:
        """Take back the last decision. Raises IllegalMove if there is none."""
        if not self._record:
            raise IllegalMove(NothingToUndo())
        if self._draws and self._draws[-1]:
            self._undone.clear()  # A redo will draw afresh, so the decisions after it may no longer fit.
        self._undone.append(self._record[-1][0])
        self._rewind(len(self._record) - 1)

    def redo(self) -> None:
        """Play the last undone decision again. Raises IllegalMove if there is none."""
        if not self._undone:
            raise IllegalMove(NothingToRedo())
        self.play(self._undone[-1])

    def history(self) -> list[Moment]:
        """Return a moment for the set-up, and then one for each decision."""
        self._recall(len(self._record))
        return [moment for moment, _ in self._past]

    def after(self, decisions: int) -> "Game":
        """A copy of the game as it stood after that many decisions."""
        decisions = range(len(self._record) + 1)[decisions]
        self._recall(decisions)
        earlier = self.copy()
        earlier._undone.clear()
        earlier._rewind(decisions)
        return earlier

    def copy(self) -> "Game":
        """Return an independent copy with the same secrets. To search fairly, use `fair_copy`."""
        twin = Game.__new__(Game)
        twin.setup, twin.tags, twin._legal = self.setup, self.tags, self._legal
        twin._state, twin._is_dealt_afresh = self._state.copy(), self._is_dealt_afresh
        twin._draws = None if self._draws is None else self._draws[:]
        twin._record, twin._undone, twin._past = self._record[:], self._undone[:], self._past[:]
        return twin

    __copy__ = copy

    def fair_copy(self, seed: int | None = None) -> "Game":
        """A copy to search on, whose secrets are dealt afresh from the seed. No seed means a random one."""
        seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        setup, twin = replace(self.setup, seed=seed), self.copy()
        twin._undone.clear()
        if setup.rules.has_chance:
            twin.setup, twin._is_dealt_afresh, twin._draws = setup, True, None
            twin._past = [(moment, moment.view) for moment in self.history()]
            twin._rewind(len(self._record))
        return twin

    def code(self) -> str:
        """Return the game's code, which is what follows the # in a link."""
        if self._is_dealt_afresh:
            raise BadLink(DealtAfresh())
        return codec.write(self.setup, self.tags, self._record, self._draws)

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players} players, after {len(self._record)} decisions>"

    def _advance(self, move: Move, source: Source | None = None) -> None:
        """Play a legal move. Recorded draws come from that source, or else from the system's randomness."""
        if self._undone and self._undone.pop() is not move:
            self._undone.clear()
        self._record.append((move, self._legal))
        if self._draws is None:
            self._legal = self._state.advance(move)
        else:
            self._draws.append(self._state.advance_drawing(move, source or SystemSource()))
            self._legal = self._state.legal_moves()

    def _past_draws(self) -> list[Draws]:
        """Return what each decision drew. A seeded game is replayed to find out."""
        if self._draws is not None:
            return self._draws
        if self._is_dealt_afresh:
            raise BadLink(DealtAfresh())
        state = self.setup.start()
        return [state.advance_drawing(move) for move in self.moves]

    def _checked(self, given: Move | str) -> Move:
        kinds = self.setup.rules.moves
        move = given if isinstance(given, Move) and isinstance(given, kinds) else None
        if isinstance(given, str):
            text = " ".join(given.lower().split())
            move = next((move for move in self._legal if move.notation == text), None)
            if move is None and (move := parse_move(kinds, text)):
                self._check_words(move)
        if move is None:
            raise MalformedMove(NotAMove(str(given)[:_QUOTED_LETTERS]), self.name)
        if move not in self._legal and (reason := self._state.why_not(move)):
            raise IllegalMove(reason, self.name)
        return move

    def _check_words(self, move: Move) -> None:
        """A word that no move of its kind ever has is a slip of typing, whatever the position."""
        every = definition_of(self.name).action_space(self.setup)
        alike = [other.notation.split() for other in every if type(other) is type(move)]
        words = move.notation.split()
        for at, word in enumerate(words):
            known = dict.fromkeys(other[at] for other in alike)
            if word.isalpha() and known and word not in known:
                raise IllegalMove(UnknownWord(word, " ".join(words[:at]), ", ".join(known)), self.name)

    def _recall(self, decisions: int) -> None:
        if not self._past:
            events: list[Event] = []
            state = self.setup.start(events)
            state = state.without_secrets() if self.records_draws else state
            self._past.append((Moment(None, None, tuple(events), state.without_secrets()), state))
        for number in range(len(self._past) - 1, decisions):
            draws = None if self._draws is None else self._draws[number]
            self._past.append(_replayed(self._past[-1][1], self._record[number][0], draws))

    def _rewind(self, decisions: int) -> None:
        self._recall(decisions)
        del self._record[decisions:], self._past[decisions + 1 :]
        if self._draws is not None:
            del self._draws[decisions:]
        moment, state = self._past[-1]
        if state is moment.view:  # a fair copy has only the views of what came before it
            self._past[-1] = moment, state.with_secrets(self.setup.seed)
        self._state = self._past[-1][1].copy()
        self._legal = self._state.legal_moves()
