"""The rules and the player aid, drawn with the game's own pieces."""

from ilha.core.rules import Setup
from ilha.formosa_tea import components as fixed
from ilha.formosa_tea import words
from ilha.formosa_tea.components import GRADES, TRACKS, Components, Effect
from ilha.formosa_tea.state import TeaState
from ilha.text import Speaker
from ilha_web.games.formosa_tea import pictures
from ilha_web.games.view import Chapter, Manual, illustrated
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


def numbers(state: TeaState) -> dict[str, object]:
    """What the rules and the tutorial quote."""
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


def manual(t: Speaker, setup: Setup) -> Manual:
    state = setup.start()
    assert isinstance(state, TeaState)
    box, values = state.box, numbers(state)

    def say(key: str) -> str:
        return t.say(f"manual.{key}", **values)

    def lines(*pairs: str) -> Child:
        """Each is a sprite and a key."""
        return illustrated((f"ft-{picture}", say(key)) for picture, key in map(str.split, pairs))

    grades = lines(*(f"grade-{grade} {grade}" for grade in GRADES))
    effects = illustrated(
        (f"ft-effect-{what.name}", words.effect(t, what)) for what in map(Effect.read, _EFFECTS)
    )
    perks = illustrated(
        (f"ft-effect-{perk.effect.name}", words.perk(t, box, kind, name))
        for kind, kinds in (("token", box.tokens), ("skill", box.skills))
        for name, perk in kinds.items()
    )
    histories = illustrated(
        (pictures.history_sprite(t, card), t.sentences(words.history(t, card).split("\n")))
        for card in box.events
    )
    chapters: dict[str, Child] = {
        "aim": [
            h("p", say("aim")),
            lines("farmer farmer", "master master"),
            box.extra_master_round > 0 and h("p", say("joins")),
            h("p", say("turn")),
        ],
        "harvest": lines("basket harvest", "weather-2 weather", "effect-bud bud", "effect-advance drives"),
        "make": [lines("factory make"), _tracks(t, box), lines("effect-advance step", "track-end rush")],
        "finish": [lines("store finish"), grades],
        "sell": lines("ship export", "pier berths", "cart domestic"),
        "scent": lines("cube-scented scent", "effect-bud scent-score"),
        "technology": [
            lines("effect-tech technology"),
            h("p", words.rewards(t, box.tech_rewards)),
            h("p", say("perks")),
            perks,
        ],
        "icons": effects,
        "round": lines("effect-advance overnight", "event-other event", "weather-0 new-round"),
        "end": lines("effect-domestic end-domestic", "effect-tech end-technology", "event-other end-events"),
        "history": histories,
    }
    aid: dict[str, Child] = {
        "actions": lines(
            "basket aid-harvest", "factory aid-make", "store aid-finish", "ship aid-export", "cart aid-sell"
        ),
        "grades": lines(*(f"grade-{grade} aid-{grade}" for grade in GRADES), "cube-scented aid-scented"),
        "icons": h(
            ".row",
            (h("span.player", pictures.effect(what), t.words(what)) for what in map(Effect.read, _EFFECTS)),
        ),
        "round": h("p", say("aid-round")),
        "end": h("p", say("aid-end")),
    }
    return Manual(
        *([Chapter(t.say(f"chapter.{key}"), body) for key, body in part.items()] for part in (chapters, aid))
    )


def _tracks(t: Speaker, box: Components) -> Child:
    def stages(track: str) -> Child:
        return (
            h("span.player", "→", pictures.effect(what), t.term("step", step))
            for step, what in box.process[track]
        )

    return (
        h("p.row", h("b.player", sprite(f"ft-cube-{track}"), capital(t.term("track", track))), stages(track))
        for track in TRACKS
    )
