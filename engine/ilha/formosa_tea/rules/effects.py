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
    """An effect from anywhere but a process space or a skill, so that the player chooses its place."""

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
            state.tell(events.Lapsed, self.seat, self.effect)
        return ()


class Target(Choice):
    """The place chosen for a reward."""

    def refusal(self, state: TeaState) -> Reason | None:
        if isinstance(state.deciding, Reward) and isinstance(state.options[0], type(self)):
            return self.own_refusal(state.deciding.effect)
        return None

    def own_refusal(self, effect: Effect) -> Reason:
        return reasons.NoChange(effect)


class Dry(Target):
    form = "dry {track}"
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        process.treat(state, seat, self.track, _effect(state))


class Aroma(Target):
    form = "aroma {track}"
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        process.treat(state, seat, self.track, _effect(state))


class Advance(Target):
    form = "advance {track}"
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        process.walk(state, seat, self.track, 1, effects=2 if _effect(state).name == "boost" else 1)


class Research(Target):
    form = "tech {tea}"
    tea: str

    def answer(self, state: TeaState, seat: int) -> None:
        raise_tech(state, seat, self.tea, 1)


class GainToken(Target):
    form = "gain token {token}"
    token: str

    def answer(self, state: TeaState, seat: int) -> None:
        state.token_supply[self.token] -= 1
        state.estates[seat].tokens = with_item(state.estates[seat].tokens, self.token)
        state.tell(events.TokenGained, seat, self.token)

    def own_refusal(self, effect: Effect) -> Reason:
        return reasons.NoneLeft()


class GainSkill(Target):
    form = "gain skill {skill}"
    skill: str

    def answer(self, state: TeaState, seat: int) -> None:
        state.skill_supply[self.skill] -= 1
        state.estates[seat].skills = with_item(state.estates[seat].skills, self.skill)
        state.tell(events.SkillGained, seat, self.skill)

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
    """Where an effect with a choice would change something."""
    return _PLACES[effect.name](state, seat, effect)


def give(state: TeaState, seat: int, effect: Effect | None, source: str) -> None:
    if effect:
        state.pending.append(Reward(seat, effect, source))


def score(state: TeaState, seat: int, points: int, category: str) -> None:
    state.estates[seat].points[category] += points
    state.tell(events.Scored, seat, points, category)


def raise_tech(state: TeaState, seat: int, tea: str, levels: int) -> None:
    tech, rewards = state.estates[seat].tech, state.box.tech_rewards
    level = min(tech[tea] + levels, len(rewards) - 1)
    if level > tech[tea]:
        tech[tea] = level
        state.tell(events.TechRose, seat, tea, level)
        give(state, seat, rewards[level], "technology")


def travel(state: TeaState, seat: int, spaces: int) -> None:
    estate, rewards = state.estates[seat], state.box.domestic_rewards
    start, end = estate.domestic, min(estate.domestic + spaces, len(rewards) - 1)
    if end > start:
        estate.domestic = end
        state.tell(events.DomesticMoved, seat, end, state.box.domestic_points[end])
    for position in range(end, start, -1):
        give(state, seat, rewards[position], "domestic")
