"""Tokens and skills: the buttons beside the prompt that use them, and the chooser that gains one."""

from collections import Counter

from ilha.formosa_tea.rules.components import TRACKS, Components, Effect
from ilha.formosa_tea.rules.effects import GainSkill, GainToken
from ilha.formosa_tea.rules.estate import Estate
from ilha.formosa_tea.rules.prospects import prospect
from ilha.formosa_tea.rules.turn import PlaceSkill, UseToken
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Sheet, Subject
from ilha_web.ui.widgets import capital, sprite

Held = tuple[str, str, Effect]  # "token" or "skill", its name, and its effect

_MOST_BUTTONS = 2  # More would leave the prompt no room on a phone.


class Tray(Subject):
    """A player's tokens and skills. Its sheet has every use of them."""

    seat: int

    def about(self, scene: TeaScene) -> str:
        t, box = scene.t, scene.state.box
        counts = Counter(held(box, scene.state.estates[self.seat])).items()
        return tips.lines(
            *(t.say("board.several", count=count, what=words.perk(t, box, *one[:2])) for one, count in counts)
        )

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, box, estate = scene.t, scene.state.box, scene.state.estates[self.seat]
        options, idle = [], []
        for kind, name, effect in dict.fromkeys(held(box, estate)):
            picture, uses = pictures.perk(kind, effect), _uses(estate, kind, name)
            for move in filter(scene.allows, uses):
                heading = [capital(t.words(move)), previews.batches(t, previews.foresee(scene.state, move))]
                options.append(previews.option(scene, move, picture, heading, words.effect(t, effect)))
            if not any(map(scene.allows, uses)):
                why = t.sentences([words.perk(t, box, kind, name), scene.why_not(uses[0])])
                idle.append(h("p.small.ft-idle", picture, why))
        return previews.chooser(t.say("board.tray"), "", [options, idle]) if options else None


class Gift(Subject):
    """The choice of a token or a skill from the supply."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.about-supply")

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, state, options = scene.t, scene.state, []
        for move in scene.legal:
            if isinstance(move, GainToken):
                kind, name, perks, stock = "token", move.token, state.box.tokens, state.token_supply
            elif isinstance(move, GainSkill):
                kind, name, perks, stock = "skill", move.skill, state.box.skills, state.skill_supply
            else:
                return None
            effect = perks[name].effect
            notes = words.effect(t, effect), t.say("text.left", count=stock[name])
            picture = pictures.perk(kind, effect)
            options.append(previews.option(scene, move, picture, capital(t.term(kind, name)), *notes))
        if not options:
            return None
        return previews.chooser(t.say(f"board.choose-{kind}"), "", options, shows=".ft-own-factories")


def held(box: Components, estate: Estate) -> list[Held]:
    """The estate's tokens, and then those of its skills that are not in a factory."""
    return [
        *(("token", name, box.tokens[name].effect) for name in estate.tokens),
        *(("skill", name, box.skills[name].effect) for name in estate.skills),
    ]


def perk_buttons(scene: TeaScene) -> Child:
    """A button for each use of a token or skill. If there are too many, the last opens them all."""
    moves: list[UseToken | PlaceSkill] = [*scene.offered(UseToken), *scene.offered(PlaceSkill)]
    if len(moves) <= _MOST_BUTTONS:
        return [_button(scene, move) for move in moves]
    t, shown = scene.t, moves[: _MOST_BUTTONS - 1]
    face = (
        h("span.ft-result", sprite("ft-effect-token"), sprite("ft-effect-skill")),
        h("span", t.say("board.more")),
    )
    tray, name = Tray(scene.state.deciding.seat), t.say("board.tray")
    more = scene.chooser(tray, name, moves, face, otherwise=moves[0], id="more-perks", also="button ft-use")
    return [[_button(scene, move) for move in shown], more]


def _button(scene: TeaScene, move: UseToken | PlaceSkill) -> Html:
    """It shows the tea that the use would change, and the grade or points that it would then head for."""
    t, state = scene.t, scene.state
    kind, name = ("token", move.token) if isinstance(move, UseToken) else ("skill", move.skill)
    effect = (state.box.tokens if kind == "token" else state.box.skills)[name].effect
    seat, changed = state.deciding.seat, previews.foresee(state, move).batches
    better = [
        promised for track, (_, promised) in changed.items() if promised != prospect(state, seat, track)
    ]
    face = h(
        "span.ft-result", pictures.perk(kind, effect), [pictures.piece("leaf", track) for track in changed]
    )
    result: Child = None
    if better:
        result = [
            "→",
            t.term("grade", better[0].grade) if better[0].grade else pictures.points(better[0].points),
        ]
    caption = h("span.caption", result or capital(t.term(kind, name)))
    return scene.move(move, face, caption, also="button ft-use")


def _uses(estate: Estate, kind: str, name: str) -> list[UseToken | PlaceSkill]:
    """Every move that would use the token or skill, legal or not."""
    if kind == "token":
        return [UseToken(name)]
    return [PlaceSkill(name, track) for track in estate.batches or TRACKS]
