"""The rules and the player aid, drawn with the game's own pieces."""

from collections.abc import Iterable

from ilha.core.rules import Setup
from ilha.formosa_tea.rules import components as fixed
from ilha.formosa_tea.rules.components import GRADES, TEAS, TRACKS, Components, Effect
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import pictures
from ilha_web.games.manual import Manual, illustrated
from ilha_web.games.writing import Writer
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import capital, sprite

_EFFECTS = (
    "dry 1",
    "aroma 1",
    "bud",
    "advance",
    "boost",
    "harvest",
    "tech",
    "token",
    "skill",
    "domestic 1",
    "points 1",
)
_SOURCES = dict.fromkeys(("dry", "aroma", "bud"), "provisional")  # of what an effect does
_SET_UP = ("weather", "bag", "buds", "cubes", "merchants", "events", "supply", "workers", "markers")

# The board's subjects, and the first words of the moves, that each chapter explains.
TOPICS = {
    "aim": "home rival passing pass end",
    "harvest": "bush weather baskets reserve harvest pick discard bud",
    "make": "bay factory make step rush",
    "finish": "store finish",
    "sell": "cart road buyer queue berth export sell",
    "scent": "scent lay",
    "technology": "technology study tray supply gift tech token skill gain",
    "icons": "dry aroma advance",
    "history": "timeline",
}


def numbers(state: TeaState) -> dict[str, object]:
    """What the rules quote."""
    box = state.box
    return {
        "rounds": box.rounds,
        "farmers": box.farmers,
        "masters": box.masters,
        "workers": box.farmers + box.masters,
        "basket": box.basket_limit,
        "buds": box.bud_limit,
        "space": box.space_limit,
        "skills": box.skills_per_factory,
        "joins": box.extra_master_round,
        "players": state.players,
        "poor": fixed.POOR_MOISTURE,
        "aroma": fixed.GOOD_AROMA,
        "most_scented": fixed.MOST_SCENTED,
        "bud_aroma": fixed.BUD_AROMA,
        "matching": fixed.MATCHING_BUD_AROMA,
        "one_level": box.tech_batches[0],
        "two_levels": box.tech_batches[1],
        "growth": " / ".join(map(str, box.growth)),
        "good_points": " / ".join(map(str, box.good_batch)),
        "per_merchant": " / ".join(map(str, box.per_merchant)),
        "road_points": box.domestic_points[-1],
    }


def _set_up_numbers(t: Translator, box: Components) -> dict[str, object]:
    def by_tea(counts: Iterable[int]) -> str:
        return t.join(f"{t.term('tea', tea)} {count}" for tea, count in zip(TEAS, counts, strict=True))

    return {
        "columns": box.columns,
        "bag": by_tea(box.cubes),
        "all_buds": by_tea(map(box.buds.count, TEAS)),
        "starting": box.starting_cubes,
        "rows": fixed.MERCHANT_ROWS,
        "queue": fixed.MERCHANT_COLUMNS,
        "berths": t.join(t.words(what) if what else t.say("text.nothing") for what in box.export_rewards),
        "road_rewards": words.rewards(t, box.domestic_rewards) or t.say("text.nothing"),
    }


def _lengths(setup: Setup) -> dict[str, object]:
    """The rounds for every number of players, since the rules are also printed, and read as a static page."""
    return {
        "all_rounds": " / ".join(map(str, setup.box.tables["rules"]["rounds"])),
        "all_players": " / ".join(map(str, setup.rules.players)),
    }


def manual(t: Translator, setup: Setup) -> Manual:
    state = setup.start()
    assert isinstance(state, TeaState)
    box = state.box
    write = Writer(t, setup.box, numbers(state) | _set_up_numbers(t, box) | _lengths(setup))

    def lines(*pairs: str) -> Child:
        return write.lines(*(f"ft-{pair}" for pair in pairs))

    grades = lines(*(f"grade-{grade} {grade}" for grade in GRADES))
    effects = illustrated(
        (f"ft-effect-{what.name}", write.marked(_SOURCES.get(what.name, "documented"), words.effect(t, what)))
        for what in map(Effect.read, _EFFECTS)
    )
    perks = illustrated(
        (f"ft-effect-{perk.effect.name}", write.marked(f"{kind}s", words.perk(t, box, kind, name)))
        for kind, kinds in (("token", box.tokens), ("skill", box.skills))
        for name, perk in kinds.items()
    )
    histories = illustrated(
        (
            pictures.history_sprite(t, card),
            write.marked("events", t.sentences(words.history(t, card).split("\n"))),
        )
        for card in box.events
    )
    chapters: dict[str, Child] = {
        "aim": [
            write.paragraph("aim"),
            lines("farmer farmer", "master master"),
            box.extra_master_round > 0 and write.paragraph("joins"),
            write.paragraph("turn"),
        ],
        "harvest": lines("basket harvest", "weather-2 weather", "effect-bud bud", "effect-advance drives"),
        "make": [
            lines("factory make"),
            write.paragraph("tracks"),
            _tracks(t, box, write),
            lines("effect-advance step", "track-end rush"),
        ],
        "finish": [lines("store finish"), grades],
        "sell": lines("ship export", "pier berths", "cart domestic"),
        "scent": lines("cube-scented scent", "effect-bud scent-score"),
        "technology": [
            lines("effect-tech technology"),
            h("p", write.marked("technology", words.rewards(t, box.tech_rewards))),
            write.paragraph("perks"),
            perks,
        ],
        "icons": [effects, write.paragraph("free-harvest")],
        "round": lines("effect-advance overnight", "event-other event", "weather-0 new-round"),
        "end": [
            lines("effect-domestic end-domestic", "effect-tech end-technology", "event-other end-events"),
            write.paragraph("ties"),
        ],
        "history": ["events" in box.provisional and write.paragraph("our-events"), histories],
    }
    aid: dict[str, Child] = {
        "actions": lines(
            "basket aid-harvest", "factory aid-make", "store aid-finish", "ship aid-export", "cart aid-sell"
        ),
        "grades": lines(*(f"grade-{grade} aid-{grade}" for grade in GRADES), "cube-scented aid-scented"),
        "icons": h(
            ".row",
            (
                h(
                    "span.player",
                    pictures.effect(what),
                    write.marked(_SOURCES.get(what.name, "documented"), t.words(what)),
                )
                for what in map(Effect.read, _EFFECTS)
            ),
        ),
        "round": write.paragraph("aid-round"),
        "end": write.paragraph("aid-end"),
    }
    set_up = [write.sentence(f"lay-{step}") for step in _SET_UP]
    return Manual(write.chapters(chapters), write.chapters(aid), set_up, t.say("edition"))


def _tracks(t: Translator, box: Components, write: Writer) -> Child:
    def stages(track: str) -> Child:
        return (
            h("span.player", "→", pictures.effect(what), t.term("step", step))
            for step, what in box.process[track]
        )

    return (
        h(
            "p.row",
            h(
                "b.player",
                sprite(f"ft-cube-{track}"),
                write.marked("process", capital(t.term("track", track))),
            ),
            stages(track),
        )
        for track in TRACKS
    )
