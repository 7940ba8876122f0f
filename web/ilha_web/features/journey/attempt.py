"""One try at a chapter. All of it follows from the game's moves, so undo and a reload need nothing more."""

from typing import NamedTuple

from ilha import Game
from ilha.game import Moment
from ilha_web.features.journey.chapter import Chapter, Remark
from ilha_web.features.journey.conditions import Facts, all_hold

_MOST_WARNINGS = 2  # Of one kind. A player who goes on after that means to.


class Standing(NamedTuple):
    """How a chapter stands after one decision."""

    moment: Moment
    facts: Facts
    has_ended: bool
    hidden: frozenset[str]  # The areas of the board that have not appeared yet.
    remark: Remark | None  # What the guide says now.
    said: tuple[tuple[Remark, int], ...]  # The remarks so far, each with its round.


class Attempt:
    """A chapter's game, judged by the chapter's goals."""

    def __init__(self, chapter: Chapter, game: Game | None = None) -> None:
        self.chapter = chapter
        self.game = game or chapter.new_game()
        self._standings: list[Standing] = []

    @property
    def is_at_start(self) -> bool:
        """Whether the player has yet to decide anything."""
        return all(moment.seat != self.chapter.seat for moment in self._moments()[1:])

    @property
    def standing(self) -> Standing:
        """How the chapter stands now, or stood when it ended."""
        moments, known = self._moments(), self._standings
        while known and (len(known) > len(moments) or known[-1].moment is not moments[len(known) - 1]):
            known.pop()
        while len(known) < len(moments) and not (known and known[-1].has_ended):
            known.append(self._next_standing(known[-1] if known else None, moments[len(known)]))
        return known[-1]

    def goals_met(self) -> list[bool]:
        """Whether each goal's conditions hold as things stand."""
        facts = self.standing.facts
        return [all_hold(goal.needs, facts) for goal in self.chapter.goals]

    def stars(self) -> int:
        """The stars that have been won. There are none before the end, or without the first goal."""
        met = self.goals_met()
        return sum(met) if self.standing.has_ended and met[0] else 0

    def _moments(self) -> list[Moment]:
        return self.game.history()[len(self.chapter.opening) :]

    def _next_standing(self, last: Standing | None, moment: Moment) -> Standing:
        chapter, state = self.chapter, moment.view
        events = last.facts.events + moment.events if last else ()
        facts = Facts(chapter.game, chapter.seat, state, events, (last.moment.view if last else state).round)
        hidden = frozenset(
            area
            for area in (last.hidden if last else chapter.hidden)
            if not any(condition.holds(facts) for condition in chapter.hidden[area])
        )
        has_ended, said = self._has_ended(moment, facts), last.said if last else ()
        is_asked = state.player == chapter.seat and not state.standing_move(chapter.orders)
        for remark in chapter.remarks if is_asked and not has_ended else ():
            rounds = [round_ for earlier, round_ in said if earlier is remark]
            may_be_said = len(rounds) < (_MOST_WARNINGS if remark.is_warning else 1)
            if may_be_said and state.round not in rounds and all_hold(remark.when, facts):
                return Standing(moment, facts, has_ended, hidden, remark, (*said, (remark, state.round)))
        return Standing(moment, facts, has_ended, hidden, None, said)

    def _has_ended(self, moment: Moment, facts: Facts) -> bool:
        """A chapter never ends between two of the bots' moves, since they may come several at a time."""
        chapter, state = self.chapter, moment.view
        if state.player is None:
            return True
        is_late = chapter.last_round is not None and state.round > chapter.last_round
        return chapter.seat in (moment.seat, state.player) and (
            is_late or (chapter.ends_at_goal and all_hold(chapter.goals[0].needs, facts))
        )
