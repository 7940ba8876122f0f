"""What each part of the table is, in sentences: for its tip, the text board and the rules."""

from collections.abc import Iterable

from ilha.formosa_tea.components import (
    GRADES,
    ROWS,
    SCENTED,
    TEAS,
    TRACKS,
    Components,
    Effect,
    History,
    Merchant,
)
from ilha.formosa_tea.estate import Batch, Estate
from ilha.formosa_tea.preparation import next_weather
from ilha.formosa_tea.process import harvest_calls, outlook
from ilha.formosa_tea.state import TeaState
from ilha.formosa_tea.trade import payable_grades
from ilha.text import Speaker
from ilha_web.ui.scene import remembered
from ilha_web.ui.widgets import capital


def cubes(t: Speaker, order: Iterable[tuple[str, int]]) -> str:
    amounts = (t.say("amount.cubes", count=count, tea=t.term("tea", tea)) for tea, count in order if count)
    return t.join(amounts) or t.say("board.nothing")


def effect(t: Speaker, what: Effect | None) -> str:
    return t.say(f"about-effect.{what.name}", amount=what.amount) if what else ""


@remembered
def rewards(t: Speaker, effects: tuple[Effect | None, ...]) -> str:
    return t.join(
        t.say("board.reward-at", at=at, effect=t.words(what)) for at, what in enumerate(effects) if what
    )


def weather(t: Speaker, state: TeaState, column: int) -> str:
    now = t.say("board.weather", column=column + 1, moisture=state.moisture(column))
    coming = t.say("board.next-weather", moisture=next_weather(state.weather)[column][0])
    return t.sentences([now, coming if state.round < state.box.rounds else ""])


def bush(t: Speaker, state: TeaState, index: int) -> str:
    picker, bud = state.pickers[index], state.buds[index]
    leaves = cubes(t, zip(TEAS, state.bushes[index], strict=True))
    moisture = state.moisture(index % state.box.columns)
    return t.sentences(
        [
            t.say("board.bush", space=state.box.spaces[index], cubes=leaves, moisture=moisture),
            t.say("board.bush-bud", tea=t.term("tea", bud)) if bud else "",
            t.say("board.occupied", seat=t.name(picker.seat)) if picker else "",
        ]
    )


def calls(t: Speaker, state: TeaState, row: int) -> str:
    """What a harvest in the row would do to the masters beside it."""
    track = t.term("track", TRACKS[row])
    called = harvest_calls(state, state.player or 0, row)
    if not called:
        return t.say("board.calls-nobody", track=track)
    moves = t.join(t.say("board.call", seat=t.name(seat), spaces=spaces) for seat, spaces in called)
    return t.say("board.calls", track=track, moves=moves)


def row_workers(t: Speaker, state: TeaState, row: int) -> str:
    return t.say(
        "board.row", row=ROWS[row], count=state.workers_in_row(row), track=t.term("track", TRACKS[row])
    )


def stage(t: Speaker, box: Components, track: str, position: int) -> str:
    name = t.term("track", track)
    if position in (0, box.ends[track]):
        return capital(t.say("board.track-end" if position else "board.track-start", track=name))
    step, what = box.process[track][position - 1]
    return t.sentences(
        [capital(t.say("board.stage", track=name, step=t.term("step", step))), effect(t, what)]
    )


def batch(t: Speaker, state: TeaState, estate: Estate, track: str, held: Batch) -> str:
    box = state.box
    left = box.ends[track] - held.position
    place = t.say("board.spaces-left", count=left) if left else t.say("board.ready")
    skills = t.say("board.placed-skills", skills=t.join(t.term("skill", name) for name in held.skills))
    if track == SCENTED:
        aroma = held.scent(estate.laid_buds)
        what = t.say(
            "board.scented-batch",
            cubes=cubes(t, [(held.tea, held.size)]),
            aroma=aroma,
            points=aroma * held.size,
        )
    else:
        what = t.say(
            "board.batch",
            cubes=cubes(t, [(held.tea, held.size)]),
            moisture=held.moisture,
            aroma=held.aroma,
            now=t.term("grade", held.grade),
        )
        if left:
            what = t.sentences(
                [what, t.say("board.heading", grade=t.term("grade", outlook(box, track, held).grade))]
            )
    return t.sentences([what, place, skills if held.skills else ""])


def best_offer(card: Merchant, estate: Estate) -> int | None:
    """The most that the estate's store could earn from the merchant."""
    grades = payable_grades(card.wants, *estate.store.values())
    return max((card.points[GRADES.index(grade)] for grade in grades), default=None)


@remembered
def merchant(t: Speaker, card: Merchant, offer: int | None, place: int) -> str:
    poor, fair, good = card.points
    wants = t.say(
        "board.merchant", number=card.number, cubes=cubes(t, card.wants), poor=poor, fair=fair, good=good
    )
    return t.sentences(
        [
            wants,
            t.say("board.merchant-tech", tea=t.term("tea", card.tea)),
            "" if offer is None else t.say("board.can-fill", points=offer),
            t.say("board.merchant-waits", count=place) if place else "",
        ]
    )


def berth(t: Speaker, state: TeaState, index: int) -> str:
    reward, docker = state.box.export_rewards[index], state.berths[index]
    return t.sentences(
        [
            t.say("board.berth", berth=index + 1),
            t.say("board.reward", effect=effect(t, reward)) if reward else "",
            t.say("board.occupied", seat=t.name(docker.seat)) if docker else "",
        ]
    )


@remembered
def history(t: Speaker, card: History) -> str:
    story = f"story.{card.name}"
    counted = t.say(f"final.{card.final.replace(' ', '-')}") if card.final else ""
    return "\n".join(
        filter(
            None,
            [
                t.say("board.history", year=card.year, name=t.term("history", card.name)),
                t.say("board.history-effect", effect=effect(t, card.effect)) if card.effect else "",
                t.say("board.history-final", points=card.points, counted=counted) if card.final else "",
                t.say(story) if t.knows(story) else "",
            ],
        )
    )


@remembered
def perk(t: Speaker, box: Components, kind: str, name: str) -> str:
    what = (box.tokens if kind == "token" else box.skills)[name].effect
    return capital(t.say(f"board.{kind}", name=t.term(kind, name), effect=effect(t, what)))


def technology(t: Speaker, box: Components, estate: Estate, tea: str) -> str:
    level = estate.tech[tea]
    cards = sum(box.merchant(number).tea == tea for number in estate.merchants)
    values = {"level": level, "each": box.per_merchant[level], "cards": cards}
    now = t.say("board.technology", tea=t.term("tea", tea), **values)
    rises = ((at, each) for at, each in enumerate(box.per_merchant) if at > level and each > values["each"])
    later = next((t.say("board.next-worth", level=at, each=each) for at, each in rises), "")
    return t.sentences(
        [capital(now), later, t.say("board.level-rewards", rewards=rewards(t, box.tech_rewards))]
    )


def basket(t: Speaker, tea: str, moisture: int, count: int) -> str:
    return t.say("board.basket", cubes=cubes(t, [(tea, count)]), moisture=moisture)


def store(t: Speaker, estate: Estate, tea: str) -> str:
    poor, fair, good = estate.store[tea]
    return t.say("board.store", tea=t.term("tea", tea), poor=poor, fair=fair, good=good)


def buds(t: Speaker, estate: Estate) -> str:
    return t.say(
        "board.buds", buds=t.join(t.term("tea", tea) for tea in estate.reserve) or t.say("board.nothing")
    )
