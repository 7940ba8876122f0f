"""Who each player is: the plate over an estate, and a rival's chip on a small screen."""

from typing import Any

from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.turn import PlaceSkill, UseToken
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import drawing, pictures, tips
from ilha_web.games.formosa_tea.perks import Tray, held
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Subject, thing
from ilha_web.ui.widgets import SEAT_COLOURS, face

_FACE_AND_SCORE = 84  # Their width on a plate.
_LEAST_CHIP = 90  # A rival's chip that is narrower has only the face and the score.


class Home(Subject):
    """The workers that a player has not sent out."""

    seat: int

    def about(self, scene: TeaScene) -> str:
        t = scene.t
        starts = t.say("board.starts") if self.seat == scene.state.start_player else ""
        return tips.lines(_at_home(scene, self.seat), t.say("board.about-workers"), starts)


class Reserve(Subject):
    """The buds that a player has not laid."""

    seat: int

    def about(self, scene: TeaScene) -> str:
        return tips.lines(
            words.buds(scene.t, scene.state.estates[self.seat]), scene.t.say("board.about-buds")
        )


def plate(scene: TeaScene, seat: int, inside: Rect, points: int, *, can_turn: bool) -> Child:
    """The player's name and score, the workers at home, and the buds, tokens and skills in hand."""
    wanted = _FACE_AND_SCORE + drawing.text_width(scene.t.name(seat), 14)
    if inside.height > 44:
        owner, things = inside.grid(1, 2)
    else:
        owner, things = inside.columns(min(wanted, inside.width * 0.5), Share())
    home, buds, tray, turn = things.columns(Share(2.4), Share(), Share(1.3), 28 * can_turn, gap=2)
    score = h("span.ft-points", scene.score(seat, points))
    name = scene.scores_button(face(scene.t, seat), _name(scene, seat), score, also="ft-owner")
    return [
        place("owner", owner, name),
        _home(scene, seat, home),
        scene.shows("buds") and _reserve(scene, seat, buds),
        scene.shows("perks") and _tray(scene, seat, tray),
        can_turn and place("turn", turn, scene.turn_button(seat)),
    ]


def chip(scene: TeaScene, seat: int, cell: Rect, points: int, subject: Subject) -> Html:
    """A rival in brief: face, name, score and workers at home. A wide one also has the tea in store."""
    t, estate = scene.t, scene.state.estates[seat]
    portrait, lines, stock = cell.inside.inset(2, 1).columns(
        cell.height - 2, Share(), max(cell.width - 170, 0), gap=3
    )
    name, figures = lines.grid(1, 2)
    score, home = figures.columns(Share(), 30)
    figure, count = home.columns(16, Share())
    is_brief = cell.width < _LEAST_CHIP
    chests = pictures.lots("chest", [(tea, sum(estate.store[tea])) for tea in TEAS])
    points_won = h("span" if is_brief else "span.ft-points", scene.score(seat, points))
    parts = [
        piece(
            "face",
            portrait,
            "",
            face(t, seat),
            also="ft-portrait",
            style=f"--face:{portrait.width - 2:.0f}px",
        ),
        piece("score", lines if is_brief else score, "", points_won, also="ft-line"),
    ]
    details = [
        piece("name", name, "", _name(scene, seat), also="ft-line"),
        piece(
            "home",
            figure.centred(16),
            "ft-farmer",
            tint=SEAT_COLOURS[seat],
            data_place=f"home-{seat}",
        ),
        drawing.label("workers", count, estate.farmers + estate.masters, also="ft-line"),
        stock.width >= 60 and drawing.heap("stock", stock, chests, 20, most=int(stock.width / 20)),
    ]
    also = f"ft-rival seat-{seat} {classes(deciding=seat == scene.state.player)}"
    label = t.say("board.look-at", seat=t.name(seat))
    opener = scene.opener(
        subject,
        label,
        parts,
        not is_brief and details,
        also=also,
        id=f"rival-{seat}",
        data_place=f"estate-{seat}",
    )
    return place(f"rival-{seat}", cell, opener)


def _name(scene: TeaScene, seat: int) -> Child:
    t = scene.t
    return [h("bdi", t.name(seat)), seat == scene.state.player and h("span.sr-only", t.say("board.deciding"))]


def _at_home(scene: TeaScene, seat: int) -> str:
    estate = scene.state.estates[seat]
    return scene.t.say("text.workers", farmers=estate.farmers, masters=estate.masters)


def _home(scene: TeaScene, seat: int, rect: Rect) -> Html:
    state, estate, side = scene.state, scene.state.estates[seat], min(rect.height - 2, 30)
    sprites = ["ft-start"] * (seat == state.start_player) + ["ft-farmer"] * estate.farmers
    sprites += ["ft-master"] * estate.masters
    spots = rect.inside.centred(rect.width, side).spread(len(sprites), side, side * 0.8, align=0)
    figures = [
        piece(
            f"worker-{at}",
            spot.inset(3) if name == "ft-start" else spot,
            name,
            tint=SEAT_COLOURS[seat],
        )
        for at, (name, spot) in enumerate(zip(sprites, spots, strict=True))
    ]
    also = scene.lit("workers") if seat == scene.viewer else ""
    home = thing(_at_home(scene, seat), figures, about=Home(seat), also=also, data_place=f"home-{seat}")
    return place("home", rect, home)


def _reserve(scene: TeaScene, seat: int, rect: Rect) -> Child:
    estate = scene.state.estates[seat]
    lots = pictures.lots("bud", [(tea, estate.reserve.count(tea)) for tea in TEAS])
    buds = drawing.heap(f"bud-{seat}", rect.inside, lots, 16, most=3, data_spent_at="track-scented")
    return lots and place("buds", rect, thing(words.buds(scene.t, estate), buds, about=Reserve(seat)))


def _tray(scene: TeaScene, seat: int, rect: Rect) -> Child:
    perks, name = held(scene.state.box, scene.state.estates[seat]), scene.t.say("board.tray")
    if not perks:
        return None
    spots = rect.inside.centred(rect.width - 4, 20).spread(len(perks), 20, 21, align=1)
    tiles = [
        piece(f"perk-{at}", spot, f"ft-effect-{effect.name}", also=f"ft-perk {kind}")
        for at, ((kind, _, effect), spot) in enumerate(zip(perks, spots, strict=True))
    ]
    more: dict[str, Any] = {"data_piece": f"tray-{seat}", "data_from": "supply"}
    moves = (*scene.offered(UseToken), *scene.offered(PlaceSkill)) if seat == scene.state.player else ()
    if not moves:
        return place("tray", rect, thing(name, tiles, about=Tray(seat), **more))
    tray = scene.chooser(
        Tray(seat), name, moves, tiles, otherwise=moves[0], id="tray", also="optional", **more
    )
    return place("tray", rect, tray)
