"""Describes each part of the table in sentences, for tooltips and the text board."""

from collections.abc import Iterable

from ilha.formosa_tea.rules.components import (
    ROWS,
    SCENTED,
    TEAS,
    TRACKS,
    Components,
    Effect,
    History,
    Merchant,
)
from ilha.formosa_tea.rules.estate import Batch, Estate
from ilha.formosa_tea.rules.preparation import next_weather
from ilha.formosa_tea.rules.process import outlook
from ilha.formosa_tea.rules.prospects import Offer, standing
from ilha.formosa_tea.rules.state import TeaState
from ilha.text import Translator


def round_label(t: Translator, state: TeaState) -> str:
    """Say which round it is."""
    return t.say("text.round", round=state.round, rounds=state.box.rounds)


def cubes(t: Translator, order: Iterable[tuple[str, int]]) -> str:
    """List amounts of tea, given as (tea, count) pairs."""
    amounts = (t.say("amount.cubes", count=count, tea=t.term("tea", tea)) for tea, count in order if count)
    return t.join(amounts) or t.say("text.nothing")


def effect(t: Translator, what: Effect | None) -> str:
    """Explain an effect, or return "" for None."""
    return t.say(f"text.about-effect.{what.name}", amount=what.amount) if what else ""


def rewards(t: Translator, effects: tuple[Effect | None, ...]) -> str:
    """List the rewards along a track."""
    return t.join(
        t.say("text.reward-at", at=at, effect=t.words(what)) for at, what in enumerate(effects) if what
    )


def weather(t: Translator, state: TeaState, column: int) -> str:
    """Describe a column's weather, now and in the next round."""
    now = t.say("text.weather", column=column + 1, moisture=state.moisture(column))
    coming = t.say("text.next-weather", moisture=next_weather(state.weather)[column][0])
    return t.sentences([now, coming if state.round < state.box.rounds else ""])


def bush(t: Translator, state: TeaState, index: int, with_bud: bool = True) -> str:
    """Describe a plantation space: its leaves, bud and worker."""
    picker, bud = state.pickers[index], state.buds[index]
    leaves = cubes(t, zip(TEAS, state.bushes[index], strict=True))
    moisture = state.moisture(index % state.box.columns)
    return t.sentences(
        [
            t.say("text.bush", space=state.box.spaces[index], cubes=leaves, moisture=moisture),
            t.say("text.bush-bud", tea=t.term("tea", bud)) if bud and with_bud else "",
            t.say("text.occupied", seat=t.name(picker.seat)) if picker else "",
        ]
    )


def row_workers(t: Translator, state: TeaState, row: int) -> str:
    """Say how many workers are in a row, and which track it drives."""
    return t.say(
        "text.row", row=ROWS[row], count=state.workers_in_row(row), track=t.term("track", TRACKS[row])
    )


def stage(t: Translator, box: Components, track: str, position: int) -> str:
    """Describe one space of a process track."""
    name = t.term("track", track)
    if position in (0, box.ends[track]):
        return _capital(t.say("text.track-end" if position else "text.track-start", track=name))
    step, what = box.process[track][position - 1]
    return t.sentences(
        [_capital(t.say("text.stage", track=name, step=t.term("step", step))), effect(t, what)]
    )


def batch(t: Translator, state: TeaState, estate: Estate, track: str, held: Batch) -> str:
    """Describe a batch: its contents, where it is heading, and its skills."""
    box = state.box
    left = box.ends[track] - held.position
    place = t.say("text.spaces-left", count=left) if left else t.say("text.ready")
    skills = t.say("text.placed-skills", skills=t.join(t.term("skill", name) for name in held.skills))
    if track == SCENTED:
        aroma = held.scent(estate.laid_buds)
        what = t.say(
            "text.scented-batch",
            cubes=cubes(t, [(held.tea, held.size)]),
            aroma=aroma,
            points=aroma * held.size,
        )
    else:
        what = t.say(
            "text.batch",
            cubes=cubes(t, [(held.tea, held.size)]),
            moisture=held.moisture,
            aroma=held.aroma,
            now=t.term("grade", held.grade),
        )
        if left:
            what = t.sentences(
                [what, t.say("text.heading", grade=t.term("grade", outlook(box, track, held).grade))]
            )
    return t.sentences([what, place, skills if held.skills else ""])


def merchant(t: Translator, card: Merchant, offer: Offer | None, place: int) -> str:
    """Describe a merchant, who stands at `place` in a queue, counted from 0."""
    poor, fair, good = card.points
    wants = t.say(
        "text.merchant",
        merchant=t.card_name("merchant", card.number),
        number=card.number,
        cubes=cubes(t, card.wants),
        poor=poor,
        fair=fair,
        good=good,
    )
    return t.sentences(
        [
            wants,
            t.say("text.merchant-tech", tea=t.term("tea", card.tea)),
            "" if offer is None else t.say("text.can-fill", points=offer.points),
            t.say("text.merchant-waits", count=place) if place else "",
        ]
    )


def berth(t: Translator, state: TeaState, index: int) -> str:
    """Describe a berth: its reward and its worker."""
    reward, docker = state.box.export_rewards[index], state.berths[index]
    return t.sentences(
        [
            t.say("text.berth", berth=index + 1),
            t.say("text.reward", effect=effect(t, reward)) if reward else "",
            t.say("text.occupied", seat=t.name(docker.seat)) if docker else "",
        ]
    )


def history(t: Translator, card: History) -> str:
    """Describe an event card, with its story."""
    story = f"text.story.{card.name}"
    counted = t.say(f"text.final.{card.final.replace(' ', '-')}") if card.final else ""
    return "\n".join(
        filter(
            None,
            [
                t.say("text.history", year=card.year, name=t.term("history", card.name)),
                t.say("text.history-effect", effect=effect(t, card.effect)) if card.effect else "",
                t.say("text.history-final", points=card.points, counted=counted) if card.final else "",
                t.say(story) if t.knows(story) else "",
            ],
        )
    )


def perk(t: Translator, box: Components, kind: str, name: str) -> str:
    """Describe a "token" or a "skill"."""
    what = (box.tokens if kind == "token" else box.skills)[name].effect
    return _capital(t.say(f"text.{kind}", name=t.term(kind, name), effect=effect(t, what)))


def technology(t: Translator, box: Components, estate: Estate, tea: str) -> str:
    """Describe an estate's technology in one tea."""
    level, served, each, _, rise = standing(box, estate, tea)
    now = t.say("text.technology", tea=t.term("tea", tea), level=level, each=each, cards=len(served))
    later = t.say("text.next-worth", level=rise[0], each=rise[1]) if rise else ""
    return t.sentences(
        [_capital(now), later, t.say("text.level-rewards", rewards=rewards(t, box.tech_rewards))]
    )


def basket(t: Translator, tea: str, moisture: int, count: int) -> str:
    """Describe the cubes of one tea and moisture in a basket."""
    return t.say("text.basket", cubes=cubes(t, [(tea, count)]), moisture=moisture)


def store(t: Translator, estate: Estate, tea: str) -> str:
    """Describe an estate's finished tea of one kind, by grade."""
    poor, fair, good = estate.store[tea]
    return t.say("text.store", tea=t.term("tea", tea), poor=poor, fair=fair, good=good)


def buds(t: Translator, estate: Estate) -> str:
    """List an estate's buds in reserve."""
    return t.say(
        "text.buds", buds=t.join(t.term("tea", tea) for tea in estate.reserve) or t.say("text.nothing")
    )


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
