"""One estate large, from baskets through factories to the store, and the others small."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ilha import Move
from ilha.formosa_tea import words
from ilha.formosa_tea.components import GRADES, SCENTED, TEAS, TRACKS, Components
from ilha.formosa_tea.effects import Research
from ilha.formosa_tea.harvest import Discard
from ilha.formosa_tea.process import LayBud
from ilha.formosa_tea.state import TeaState
from ilha.formosa_tea.turn import PlaceSkill, UseToken
from ilha_web.games import plain
from ilha_web.games.formosa_tea import pictures
from ilha_web.games.formosa_tea.factory import factory, prospect
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Scene, remembered, thing
from ilha_web.ui.widgets import amount, capital, player, sprite

TeaScene = Scene[TeaState]


def large_estate(scene: TeaScene, seat: int) -> Html:
    t, state = scene.t, scene.state
    estate = state.estates[seat]
    baskets = t.say("board.baskets", count=estate.basket_cubes, limit=state.box.basket_limit)
    headings = (baskets, t.say("board.factories"), t.say("board.stores"), t.say("category.technology"))
    lines = (
        [
            _baskets(scene, seat, tea),
            factory(scene, seat, tea),
            _store(scene, seat, tea),
            _technology(scene, seat, tea),
        ]
        for tea in TEAS
    )
    at_home = [pictures.worker(seat, "farmer")] * estate.farmers + [
        pictures.worker(seat, "master")
    ] * estate.masters
    return h(
        "section.ft-estate",
        h(
            "header",
            h("h2", player(t, seat)),
            seat == state.start_player and thing(t.say("board.starts"), sprite("ft-start")),
            thing(
                t.sentences(
                    [
                        t.say("board.workers", farmers=estate.farmers, masters=estate.masters),
                        t.say("board.about-workers"),
                    ]
                ),
                at_home or h("span.small", t.say("board.no-workers")),
                also=f"ft-home {scene.lit('workers')}",
            ),
        ),
        h(
            ".ft-works",
            (h("span.small", heading) for heading in headings),
            lines,
            _reserve(scene, seat),
            factory(scene, seat, SCENTED),
            h(".ft-perks", _perks(scene, seat)),
            also=scene.lit("estate"),
        ),
        also=f"seat-{seat}",
        data_owner=seat,
    )


def small_estate(scene: TeaScene, seat: int) -> Html:
    state = scene.state
    now, before = _figures(state, seat), _figures(scene.before, seat)
    figures = (
        h("span", amount(picture, count), also=classes(changed=count != before[picture]))
        for picture, count in now.items()
    )
    return plain.look_at(
        scene,
        seat,
        h("span.player", player(scene.t, seat), seat == state.start_player and sprite("ft-start")),
        h("span.figures", figures),
        also=f"ft-neighbour seat-{seat} {classes(deciding=seat == state.player)}",
    )


def _figures(state: TeaState, seat: int) -> dict[str, int]:
    estate = state.estates[seat]
    return {
        "ft-farmer": estate.farmers,
        "ft-master": estate.masters,
        "ft-basket": estate.basket_cubes,
        "ft-factory": sum(batch.size for batch in estate.batches.values()),
        "ft-effect-bud": len(estate.reserve + estate.laid_buds),
        **{f"ft-chest-{tea}": sum(estate.store[tea]) for tea in TEAS},
        "ft-effect-token": len(estate.tokens),
        "ft-effect-skill": estate.owned_skills,
    }


def _baskets(scene: TeaScene, seat: int, tea: str) -> Html:
    lots = []
    for moisture, count in enumerate(scene.state.estates[seat].baskets[tea]):
        if count:
            face = pictures.lot(f"ft-cube-{tea}", count, f"ft-moisture-{moisture}")
            about, discard = words.basket(scene.t, tea, moisture, count), Discard(tea, moisture)
            can_discard = seat == scene.state.player and scene.allows(discard)
            lots.append(
                plain.play(scene, discard, face, also="danger", about=about)
                if can_discard
                else thing(about, face)
            )
    return h(".ft-baskets", lots or sprite(f"ft-cube-{tea}", "idle"), also=tea)


def _store(scene: TeaScene, seat: int, tea: str) -> Html:
    estate = scene.state.estates[seat]
    lots = [
        pictures.lot(f"ft-chest-{tea}", count, f"ft-grade-{grade}")
        for grade, count in zip(GRADES, estate.store[tea], strict=True)
        if count
    ]
    return thing(words.store(scene.t, estate, tea), lots or sprite("ft-store", "idle"), also="ft-store")


def _technology(scene: TeaScene, seat: int, tea: str) -> Html:
    state = scene.state
    box, estate = state.box, state.estates[seat]
    level = estate.tech[tea]
    cards = sum(box.merchant(number).tea == tea for number in estate.merchants)
    face = [
        amount("ft-effect-tech", level),
        _levels(box, level),
        cards > 0
        and h("span.kept", amount("ft-ship", f"{cards}\N{MULTIPLICATION SIGN}{box.per_merchant[level]}")),
    ]
    about = words.technology(scene.t, box, estate, tea)
    if seat == state.player and scene.allows(Research(tea)):
        reached = scene.preview(Research(tea)).after.estates[seat].tech[tea]
        if reward := box.tech_rewards[reached]:
            face[-1] = h("span.kept", "→", pictures.effect(reward))
        return plain.play(scene, Research(tea), face, also="ft-technology", about=about)
    return thing(about, face, also="ft-technology")


@remembered
def _levels(box: Components, level: int) -> Html:
    marks = (
        h("i", pictures.effect(reward), also=classes(reached=at <= level))
        for at, reward in enumerate(box.tech_rewards)
        if at
    )
    return h("span.levels", marks)


def _reserve(scene: TeaScene, seat: int) -> Html:
    estate = scene.state.estates[seat]
    about = scene.t.sentences([words.buds(scene.t, estate), scene.t.say("board.about-buds")])
    buds = []
    for tea, count in Counter(estate.reserve).items():
        face, can_lay = (
            amount(f"ft-bud-{tea}", count),
            seat == scene.state.player and scene.allows(LayBud(tea)),
        )
        buds.append(plain.play(scene, LayBud(tea), face, about=about) if can_lay else thing(about, face))
    return h(".ft-baskets", buds or thing(about, sprite("ft-effect-bud", "idle")), also=SCENTED)


def _perks(scene: TeaScene, seat: int) -> Iterator[Html]:
    t, estate = scene.t, scene.state.estates[seat]
    for name, count in Counter(estate.tokens).items():
        use, title = UseToken(name), capital(t.term("token", name))
        yield _perk(scene, seat, "token", name, count, title, [use], otherwise=use)
    for name, count in Counter(estate.skills).items():
        moves = [PlaceSkill(name, track) for track in TRACKS]
        otherwise = PlaceSkill(name, next(iter(estate.batches), TRACKS[0]))
        title = t.say("board.place-skill", name=t.term("skill", name))
        yield _perk(scene, seat, "skill", name, count, title, moves, otherwise=otherwise)


def _perk(
    scene: TeaScene,
    seat: int,
    kind: str,
    name: str,
    count: int,
    title: str,
    moves: Sequence[Move],
    otherwise: Move,
) -> Html:
    box = scene.state.box
    effect = (box.tokens if kind == "token" else box.skills)[name].effect
    face, about = (
        [pictures.perk(kind, effect), count > 1 and h("b", count)],
        words.perk(scene.t, box, kind, name),
    )
    if seat != scene.state.player:
        return thing(about, face)
    option = partial(_perk_option, scene)
    return plain.choose(
        scene,
        f"{kind}-{name}",
        title,
        moves,
        face,
        option=option,
        otherwise=otherwise,
        about=about,
        note=about,
    )


def _perk_option(scene: TeaScene, move: Move) -> Child:
    """What it would do, and to which grades, since it cannot be seen on the piece."""
    t, seat = scene.t, scene.state.player or 0
    before, after = scene.state.estates[seat], scene.preview(move).after.estates[seat]
    grades = (
        h("span.ft-result", pictures.batch_lots(track, batch), prospect(scene, after, track, batch))
        for track, batch in after.batches.items()
        if track != SCENTED and batch != before.batches.get(track)
    )
    outcome = h("span.small", t.sentences(scene.outcome(move)[1:]))
    return [h("strong", capital(t.words(move))), outcome, grades]
