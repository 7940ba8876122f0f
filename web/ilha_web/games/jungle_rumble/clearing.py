"""The clearing where the five animals wait, and the errands of the one that has been taken."""

from functools import lru_cache

from ilha.jungle_rumble.rules.act import Hire, LayField, LayRiver, Send
from ilha.jungle_rumble.rules.components import CARDS, Components
from ilha.jungle_rumble.rules.forecast import forecast, workforce
from ilha.jungle_rumble.rules.turn import FOLLOW
from ilha.jungle_rumble.rules.wake import Take
from ilha.jungle_rumble.text.words import card_words
from ilha.text import Translator
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.layout import STACKED_BELOW
from ilha_web.games.jungle_rumble.pictures import JungleScene, brightness, cat, counted, heap
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes, group, h
from ilha_web.ui.pieces import picture, piece, place
from ilha_web.ui.scene import Sheet, Subject, remembered
from ilha_web.ui.widgets import capital, icon, seat_mark, signed, sprite

_GOODS = {"tiger": "food", "raccoon": "gold"}
_BROADEST = 990  # The animals stay together on a board that is wider than this.
_BROADEST_ERRANDS = 560
_TALL_SIGN = 66


class Animal(Subject):
    card: str

    def about(self, scene: JungleScene) -> str:
        return card_words(scene.t, scene.state, self.card)

    def sheet(self, scene: JungleScene) -> Sheet | None:
        """Asks first, before a helper is sent for nothing."""
        t, take = scene.t, Take(self.card)
        if not scene.allows(take):
            return None
        anyway = previews.option(scene, take, sprite(f"jr-{self.card}"), t.say("board.take-anyway"))
        title = t.say("board.idle-card", card=t.term("card-name", self.card))
        return Sheet(title, [h("p", t.sentences(scene.outcome(take))), anyway])


class Recruit(Subject):
    kind: str

    def about(self, scene: JungleScene) -> str:
        return scene.t.term("about-hire", self.kind)


def clearing(scene: JungleScene, rect: Rect) -> Child:
    """The scenery, and before it the animals with their signs or the taken one's errands."""
    state, helpers = scene.state, max(1, workforce(scene.state, scene.viewer))
    layings = scene.offered(LayField, LayRiver)
    # The supply's last piece brings the end wherever it goes, so that is said once, here.
    is_last_piece = bool(layings) and forecast(state, layings[0]).starts_last_round
    has_errands = is_last_piece or bool(scene.offered(Send, Hire))
    is_usable = has_errands or bool(scene.offered(Take))

    def draw(inside: Rect) -> Child:
        return [row(inside, *one) for one in _rows(inside)]

    def row(inside: Rect, stands: dict[str, Rect], signs: Rect) -> Child:
        shown = [(card, stand) for card, stand in stands.items() if scene.shows(f"animal-{card}")]
        hedge = Rect(0, signs.y - 9, inside.width, signs.height + 9)
        is_covered = has_errands and state.card in stands
        return [
            [_portrait(scene, card, stand, signs) for card, stand in shown],
            piece(f"hedge-{next(iter(stands))}", hedge, also="jr-hedge"),
            [_stand(scene, card, stand, signs, None if is_covered else helpers) for card, stand in shown],
            is_covered and _errands(scene, signs.centred(min(signs.width, _BROADEST_ERRANDS), signs.height)),
        ]

    cards = (state.box, state.card, tuple(state.card_food.values()), tuple(state.taken.items()), helpers)
    fit = classes(narrow=rect.width < 368, stacked=rect.width < STACKED_BELOW)
    also = f"jr-scenery {classes(broad=rect.width >= _BROADEST + 160)}"
    return [
        scene.area("scenery", rect, lambda _: None, also=also, bright=False if layings else None),
        scene.area(
            "clearing",
            rect,
            draw,
            *(cards, bool(scene.legal), is_usable and state),
            also=f"jr-clearing {fit} {scene.lit('cards')}",
            role="group",
            aria_label=scene.t.say("text.cards"),
        ),
    ]


@lru_cache(maxsize=4)
def _rows(inside: Rect) -> list[tuple[dict[str, Rect], Rect]]:
    """For each row of animals, each one's column, and the strip of their signs."""
    groups = (CARDS[:2], CARDS[2:]) if inside.width < STACKED_BELOW else (CARDS,)
    whole = inside.centred(min(inside.width, _BROADEST), inside.height)
    sign = _TALL_SIGN if whole.width >= 704 else 48
    return [
        (dict(zip(cards, row.grid(len(cards)), strict=True)), row.anchored(0, 1, row.width, sign))
        for cards, row in zip(groups, whole.grid(1, len(groups)), strict=True)
    ]


def _portrait(scene: JungleScene, card: str, stand: Rect, signs: Rect) -> Child:
    """One that has been taken sinks behind the hedge, once its work is done."""
    state, size = scene.state, min(stand.width * 1.12, signs.y - stand.y + 4)
    is_active, is_taken = card == state.card, card in state.taken
    rect = Rect(stand.x + (stand.width - size) / 2, signs.y + 7 - size, size, size)
    is_usable = is_active or scene.allows(Take(card))
    return [
        is_active and piece("halo", rect.inset(-size * 0.2), also="jr-halo"),
        piece(
            card,
            rect.moved(0, size * 0.3) if is_taken and not is_active else rect,
            f"jr-{card}",
            bright=None if is_usable else brightness(scene, is_usable),
            also=f"jr-portrait {classes(active=is_active)}",
        ),
    ]


def _stand(scene: JungleScene, card: str, stand: Rect, signs: Rect, helpers: int | None) -> Child:
    """An animal's sign, the food on it, its taker and its control. With no `helpers`, the sign is covered."""
    t, state, take = scene.t, scene.state, Take(card)
    food, taker, is_offered = state.card_food[card], state.taken.get(card), scene.allows(take)
    idles = is_offered and forecast(state, take).idles
    headroom = signs.y - stand.y
    above, size = stand._replace(height=headroom + 4), max(30, min(stand.width, headroom) * 0.4)
    bait = above.inset(2, 0).anchored(0, 1, size)
    pieces: list[Child] = []
    if helpers is not None:
        is_tall, is_spent = signs.height == _TALL_SIGN, taker is not None and card != state.card
        rect = Rect(stand.x, signs.y, stand.width, signs.height).inset(stand.width * 0.03, 3)
        words = _idle_sign(t, food) if idles else _sign(t, state.box, card, helpers, is_tall)
        kind = classes(offered=is_offered and not idles, idle=idles, spent=is_spent, tall=is_tall)
        bright = None if is_offered or card == state.card else brightness(scene, False)
        pieces.append(piece(f"{card}-sign", rect, "", words, also=f"jr-sign {kind}", bright=bright))
    if food:
        label = h("b.jr-count", signed(food), data_count=True, aria_hidden=True)
        said = h("span.sr-only", t.say("text.food-on-card", food=food))
        pieces.append(piece(f"{card}-bait", bait, heap("food", food), label, said, also="jr-bait"))
    if taker is not None:
        key, rect, home = f"taker-{card}", above.inset(4, 0).anchored(1, 1, size + 2), f"awake-{taker}"
        mark, pose = seat_mark(taker), cat(taker, "awake")
        pieces.append(piece(key, rect, pose, mark, also="jr-taker", data_piece=key, data_from=home))
    return [pieces, place(f"{card}-take", stand, _take(scene, take, idles=idles))]


def _take(scene: JungleScene, take: Take, *, idles: bool) -> Html:
    """A clear pane over the animal and its sign."""
    t, about = scene.t, Animal(take.card)
    where = f"animal-{take.card}"
    gives = t.say("board.no-work") if idles else t.term("card-gives", take.card)
    label = t.say("text.named", name=capital(t.words(take)), what=gives)
    if idles:
        return scene.chooser(
            about, label, [take], otherwise=take, id=f"idle-{take.card}", also="jr-animal", data_place=where
        )
    return scene.move(take, about=about, label=label, also="jr-animal", data_place=where)


def _yields(box: Components, card: str) -> tuple[int, ...]:
    return box.tiger if card == "tiger" else box.raccoon


@remembered
def _sign(t: Translator, box: Components, card: str, helpers: int, is_tall: bool) -> Html:
    """What the animal gives. A low sign has no room for a whole table, and shows the line for `helpers`."""
    face = picture("jr-face")
    title = h(
        "strong", is_tall and h("span.name", t.term("card-name", card), " · "), t.term("card-gives", card)
    )
    formula: Child
    if card in _GOODS:
        good, yields = picture(f"jr-{_GOODS[card]}"), _yields(box, card)
        if is_tall:
            columns = (
                h("span", h("span", sent), h("b", gain), also=classes(reach=sent == helpers))
                for sent, gain in enumerate(yields, 1)
            )
            return group(title, h("span.jr-yields", h("span", face, good), columns, aria_hidden=True))
        formula = [helpers, face, "→", yields[helpers - 1], good]
    elif card == "monkey":
        formula = [box.price, picture("jr-gold"), "→", face]
    else:
        formula = [face, "→", picture("jr-field-dry" if card == "buffalo" else "jr-river-piece")]
    return group(title, h("span.jr-formula", formula, aria_hidden=True))


def _idle_sign(t: Translator, food: int) -> Html:
    gain = [t.say("board.only"), " ", counted("jr-food", signed(food))]
    return group(h("strong", t.say("board.no-work")), " ", food > 0 and h("span.jr-formula", gain))


def _errands(scene: JungleScene, signs: Rect) -> Child:
    """The taken animal's errands, on a board in place of the signs."""
    state, row = scene.state, signs.inset(3, 2)
    if state.card in ("buffalo", "beaver"):
        words = scene.t.say(f"board.last-of-{state.card}")
        return piece("banner", row, "", icon("flag"), words, also="jr-banner")
    if state.card == "monkey":
        errands = [_hire(scene, move) for move in scene.offered(Hire)]
    elif state.phase == FOLLOW:
        errands = [_follow(scene)]
    else:
        gains = enumerate(_yields(state.box, state.card), 1)
        heads = h("span.jr-heads", picture(cat(state.seat, "awake")), picture(f"jr-{_GOODS[state.card]}"))
        errands = [heads, *(_send(scene, Send(sent), gain) for sent, gain in gains)]
    widths = [Share(0.6 if number == 0 and len(errands) > 2 else 1) for number in range(len(errands))]
    cells = enumerate(zip(row.columns(*widths, gap=2), errands, strict=True))
    return [
        piece("errands", signs, also="jr-errands"),
        [place(f"errand-{number}", cell, errand) for number, (cell, errand) in cells],
    ]


def _send(scene: JungleScene, move: Send, gain: int) -> Html:
    t, label, warning = scene.t, "", ""
    if scene.allows(move):
        said = forecast(scene.state, move)
        label = t.say("text.named", name=t.words(move), what=previews.change_words(t, said))
        warning = previews.hunger(scene, said) or previews.fate(t, said)
    return scene.move(
        move,
        h("span", move.helpers, aria_hidden=True),
        h("b", signed(gain), aria_hidden=True),
        bool(warning) and h("small.jr-warning", warning),
        about=Animal(scene.state.card),
        label=label,
        also="jr-errand",
    )


def _follow(scene: JungleScene) -> Html:
    t, said = scene.t, previews.goods_only(forecast(scene.state, Send(1)))
    words = h("span.words", h("strong", t.say("board.follow")), h("small", previews.fate(t, said)))
    face = [picture(cat(scene.state.seat, "awake"), 64), words, previews.result(t, said)]
    return scene.move(Send(1), face, about=Animal(scene.state.card), also="jr-errand broad")


def _hire(scene: JungleScene, move: Hire) -> Html:
    t, said = scene.t, forecast(scene.state, move)
    fate = previews.fate(t, said)
    return scene.move(
        move,
        picture(cat(scene.state.seat, "shop" if move.cat == "shop" else "awake"), 64),
        h(
            "span.words",
            h("span.line", h("strong", t.term("hire", move.cat)), " ", previews.result(t, said)),
            h("small", previews.bill_after(scene, said)),
        ),
        bool(fate) and h("small.jr-warning", fate),
        about=Recruit(move.cat),
        also="jr-errand broad",
    )
