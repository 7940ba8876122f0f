"""An estate's tokens and skills, on one tray that opens to their uses."""

from collections import Counter

from ilha.formosa_tea.rules.components import TRACKS, Components, Effect
from ilha.formosa_tea.rules.estate import Estate
from ilha.formosa_tea.rules.turn import PlaceSkill, UseToken
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Html, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import capital

_MOST_SHOWN = 3


class Tray(Subject):
    seat: int

    def about(self, scene: TeaScene) -> str:
        t, box = scene.t, scene.state.box
        held = Counter(_held(box, scene.state.estates[self.seat]))
        lines = (
            t.say("board.several", count=count, what=words.perk(t, box, kind, name))
            for (kind, name, _), count in held.items()
        )
        return tips.lines(*lines, tips.stand_in(t, box, "tokens", "skills"))

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, box, estate = scene.t, scene.state.box, scene.state.estates[self.seat]
        options, idle = [], []
        for kind, name, effect in dict.fromkeys(_held(box, estate)):
            uses = [move for move in _uses(estate, kind, name) if scene.allows(move)]
            for move in uses:
                heading = [capital(t.words(move)), previews.batches(t, previews.foresee(scene.state, move))]
                options.append(
                    previews.option(
                        scene, move, pictures.perk(kind, effect), heading, words.effect(t, effect)
                    )
                )
            if not uses:
                why = t.sentences(
                    [words.perk(t, box, kind, name), scene.why_not(_uses(estate, kind, name)[0])]
                )
                idle.append(h("p.small.ft-idle", pictures.perk(kind, effect), why))
        note = tips.stand_in(t, box, "tokens", "skills")
        return previews.chooser(t.say("board.tray"), note, [options, idle]) if options else None


def tray(scene: TeaScene, seat: int, *, is_live: bool) -> Html | None:
    estate, name = scene.state.estates[seat], scene.t.say("board.tray")
    held = _held(scene.state.box, estate)
    if not held:
        return None
    shown = held if len(held) <= _MOST_SHOWN else held[: _MOST_SHOWN - 1]
    face = [
        [pictures.perk(kind, effect) for kind, _, effect in shown],
        len(held) > len(shown) and h("b.ft-perk", f"+{len(held) - len(shown)}"),
    ]
    piece = {"also": "ft-tray", "data_piece": f"tray-{seat}", "data_from": "supply"}
    if not is_live:
        return thing(name, face, about=Tray(seat), **piece)
    moves = (*scene.offered(UseToken), *scene.offered(PlaceSkill))
    return scene.chooser(
        Tray(seat), name, moves, face, otherwise=_uses(estate, *held[0][:2])[0], id="tray", **piece
    )


def _held(box: Components, estate: Estate) -> list[tuple[str, str, Effect]]:
    return [
        *(("token", name, box.tokens[name].effect) for name in estate.tokens),
        *(("skill", name, box.skills[name].effect) for name in estate.skills),
    ]


def _uses(estate: Estate, kind: str, name: str) -> list[UseToken | PlaceSkill]:
    """Legal or not."""
    if kind == "token":
        return [UseToken(name)]
    return [PlaceSkill(name, track) for track in estate.batches or TRACKS]
