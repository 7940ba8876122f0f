"""The effect vocabulary of the box, and the technology and domestic tracks that hand effects out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.formosa_tea.rules import events, harvest, process, reasons
from ilha.formosa_tea.rules.components import TEAS, TRACKS, Effect
from ilha.formosa_tea.rules.estate import with_item
from ilha.formosa_tea.rules.pending import Choice, Moves, Pending

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


class Reward(Pending):
    """An effect still to be applied. Unlike with a process space or a skill, the player chooses where."""

    effect: Effect
    source: str  # "export", "technology", "domestic", "token" or "event"

    def message_key(self) -> str:
        return f"prompt.reward-{self.effect.name}"

    def resolve(self, state: TeaState) -> Moves:
        name = self.effect.name
        if name == "points":
            score(state, self.seat, self.effect.amount, "rewards")
        elif name == "domestic":
            travel(state, self.seat, self.effect.amount)
        elif moves := places(state, self.seat, self.effect):
            return (*moves, process.Skip()) if name in _OPTIONAL else moves
        else:
            state.emit(events.Lapsed, self.seat, self.effect)
        return ()


class Target(Choice):
    """A move that chooses where a reward applies."""

    def refusal(self, state: TeaState) -> Reason | None:
        if isinstance(state.deciding, Reward) and isinstance(state.options[0], type(self)):
            return self.own_refusal(state.deciding.effect)
        return None

    def own_refusal(self, effect: Effect) -> Reason:
        """Explain why the reward cannot apply here."""
        return reasons.NoChange(effect)


class Dry(Target):
    """Apply a drying reward to a batch."""

    form = "dry {track}"
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        process.treat(state, seat, self.track, _effect(state))


class Aroma(Target):
    """Apply an aroma reward to a batch."""

    form = "aroma {track}"
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        process.treat(state, seat, self.track, _effect(state))


class Advance(Target):
    """Move a master one space as a reward. A boost applies that space's effect twice."""

    form = "advance {track}"
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        process.walk(state, seat, self.track, 1, effects=2 if _effect(state).name == "boost" else 1)


class Research(Target):
    """Raise one technology as a reward."""

    form = "tech {tea}"
    tea: str

    def answer(self, state: TeaState, seat: int) -> None:
        raise_tech(state, seat, self.tea, 1)


class GainToken(Target):
    """Take a token from the supply as a reward."""

    form = "gain token {token}"
    token: str

    def answer(self, state: TeaState, seat: int) -> None:
        state.token_supply[self.token] -= 1
        state.estates[seat].tokens = with_item(state.estates[seat].tokens, self.token)
        state.emit(events.TokenGained, seat, self.token)

    def own_refusal(self, effect: Effect) -> Reason:
        return reasons.NoneLeft()


class GainSkill(Target):
    """Take a skill from the supply as a reward."""

    form = "gain skill {skill}"
    skill: str

    def answer(self, state: TeaState, seat: int) -> None:
        state.skill_supply[self.skill] -= 1
        state.estates[seat].skills = with_item(state.estates[seat].skills, self.skill)
        state.emit(events.SkillGained, seat, self.skill)

    def own_refusal(self, effect: Effect) -> Reason:
        return reasons.NoneLeft()


MOVES = (Dry, Aroma, Advance, Research, GainToken, GainSkill)


def _effect(state: TeaState) -> Effect:
    assert isinstance(state.deciding, Reward)
    return state.deciding.effect


def _treatments(state: TeaState, seat: int, effect: Effect) -> Moves:
    move = Dry if effect.name == "dry" else Aroma
    return tuple([move(tea) for tea in TEAS if process.can_treat(state, seat, tea, effect)])


def _advances(state: TeaState, seat: int, effect: Effect) -> Moves:
    return tuple([Advance(track) for track in TRACKS if process.is_moving(state, seat, track)])


def _researches(state: TeaState, seat: int, effect: Effect) -> Moves:
    top = len(state.box.tech_rewards) - 1
    return tuple([Research(tea) for tea, level in state.estates[seat].tech.items() if level < top])


_OPTIONAL = ("harvest", "bud")
_PLACES: dict[str, Callable[[TeaState, int, Effect], Moves]] = {
    "dry": _treatments,
    "aroma": _treatments,
    "bud": lambda state, seat, _: process.lay_moves(state, seat),
    "advance": _advances,
    "boost": _advances,
    "harvest": lambda state, *_: harvest.pick_moves(state),
    "tech": _researches,
    "token": lambda state, *_: tuple(GainToken(kind) for kind, left in state.token_supply.items() if left),
    "skill": lambda state, *_: tuple(GainSkill(kind) for kind, left in state.skill_supply.items() if left),
}


def places(state: TeaState, seat: int, effect: Effect) -> Moves:
    """Return a move for each place where an effect would change something."""
    return _PLACES[effect.name](state, seat, effect)


def give(state: TeaState, seat: int, effect: Effect | None, source: str) -> None:
    """Put a reward on the stack of pending work, unless the effect is None."""
    if effect:
        state.pending.append(Reward(seat, effect, source))


def score(state: TeaState, seat: int, points: int, category: str) -> None:
    """Add points to one category of the seat's score."""
    state.estates[seat].points[category] += points
    state.emit(events.Scored, seat, points, category)


def raise_tech(state: TeaState, seat: int, tea: str, levels: int) -> None:
    """Raise a technology as far as its track allows, and give the reward of the level reached."""
    tech, rewards = state.estates[seat].tech, state.box.tech_rewards
    level = min(tech[tea] + levels, len(rewards) - 1)
    if level > tech[tea]:
        tech[tea] = level
        state.emit(events.TechRose, seat, tea, level)
        give(state, seat, rewards[level], "technology")


def travel(state: TeaState, seat: int, spaces: int) -> None:
    """Move the seat along the domestic track, and give the reward of each space entered."""
    estate, rewards = state.estates[seat], state.box.domestic_rewards
    start, end = estate.domestic, min(estate.domestic + spaces, len(rewards) - 1)
    if end > start:
        estate.domestic = end
        state.emit(events.DomesticMoved, seat, end, state.box.domestic_points[end])
    for position in range(end, start, -1):
        give(state, seat, rewards[position], "domestic")
