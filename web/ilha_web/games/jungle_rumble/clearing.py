"""The clearing where the five animals wait, and the errands of the one that has been taken."""

from ilha.jungle_rumble.rules.act import Hire, LayField, LayRiver, Send
from ilha.jungle_rumble.rules.components import CARDS, Components
from ilha.jungle_rumble.rules.forecast import forecast, workforce
from ilha.jungle_rumble.rules.turn import FOLLOW
from ilha.jungle_rumble.rules.wake import Take
from ilha.jungle_rumble.text.words import card_words, provenance
from ilha.text import Translator
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.pictures import JungleScene, cat, heap, tally
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, remembered
from ilha_web.ui.widgets import amount, capital, icon, seat_mark, signed, sprite

_GOODS = {"tiger": "food", "raccoon": "gold"}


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
        t = scene.t
        return t.sentences([t.term("about-hire", self.kind), provenance(t, scene.state.box, "monkey")])


def clearing(scene: JungleScene) -> Html:
    state = scene.state
    helpers = max(1, workforce(state, scene.viewer))
    layings = [*scene.offered(LayField), *scene.offered(LayRiver)]
    # The supply's last piece brings the end wherever it goes, so that is said once, here.
    is_last_piece = bool(layings) and forecast(state, layings[0]).starts_last_round
    has_errands = is_last_piece or bool(scene.offered(Send, Hire))
    return h(
        "section.jr-clearing",
        h(".jr-animals", [_animal(scene, card, helpers) for card in CARDS]),
        scene.region(
            ".jr-errands", "jr-errands", lambda: has_errands and _errands(scene), has_errands and state
        ),
        aria_label=scene.t.say("text.cards"),
        also=scene.lit("cards"),
    )


def _animal(scene: JungleScene, card: str, helpers: int) -> Html:
    t, state, take = scene.t, scene.state, Take(card)
    food, taker, is_offered = state.card_food[card], state.taken.get(card), scene.allows(take)
    idles = is_offered and forecast(state, take).idles
    helpers = helpers if card in _GOODS else 1

    def draw() -> Child:
        face = [
            sprite(f"jr-{card}", "jr-portrait"),
            _idle_sign(t, food) if idles else sign(t, state.box, card, helpers),
            food > 0 and h("span.jr-bait", heap("food", food), tally(signed(food)), aria_hidden=True),
            food > 0 and h("span.sr-only", t.say("text.food-on-card", food=food)),
            taker is not None
            and h(
                "span.jr-taker",
                sprite(cat(taker, "awake")),
                seat_mark(taker),
                data_piece=f"taker-{card}",
                data_from=f"awake-{taker}",
            ),
        ]
        return [face, _take(scene, take, idles=idles)]

    return scene.region(
        ".jr-stand",
        f"jr-stand-{card}",
        draw,
        *(state.box, food, taker, is_offered, idles, helpers),
        also=classes(
            offered=is_offered, active=card == state.card, spent=taker is not None and card != state.card
        ),
        data_place=f"animal-{card}",
    )


def _take(scene: JungleScene, take: Take, *, idles: bool) -> Html:
    """It lies over the animal and is not its parent, so that the picture is left alone when it changes."""
    t, about = scene.t, Animal(take.card)
    gives = t.say("board.no-work") if idles else t.term("card-gives", take.card)
    label = t.say("text.named", name=capital(t.words(take)), what=gives)
    if idles:
        return scene.chooser(about, label, [take], otherwise=take, also="jr-animal", id=f"idle-{take.card}")
    return scene.move(take, about=about, label=label, also="jr-animal")


def _yields(box: Components, card: str) -> tuple[int, ...]:
    return box.tiger if card == "tiger" else box.raccoon


@remembered
def sign(t: Translator, box: Components, card: str, helpers: int) -> Html:
    """What the animal gives. Without room for its whole table, only the line for `helpers` shows."""
    face, table = sprite("jr-face"), None
    formula: Child
    if card in _GOODS:
        good, yields = sprite(f"jr-{_GOODS[card]}"), _yields(box, card)
        formula = [helpers, face, "→", yields[helpers - 1], good]
        columns = (
            h("span", h("i", sent), h("b", gain), also=classes(reach=sent == helpers))
            for sent, gain in enumerate(yields, 1)
        )
        table = h("span.jr-yields", h("span", face, good), columns, aria_hidden=True)
    elif card == "monkey":
        formula = [box.price, sprite("jr-gold"), "→", face]
    else:
        formula = [face, "→", sprite("jr-field-dry" if card == "buffalo" else "jr-river-piece")]
    title = h("strong", h("span.name", t.term("card-name", card), " "), t.term("card-gives", card))
    return h("span.jr-sign", title, table, h("span.jr-formula", formula, aria_hidden=True))


def _idle_sign(t: Translator, food: int) -> Html:
    gain = [t.say("board.only"), " ", amount("jr-food", signed(food))]
    return h(
        "span.jr-sign.idle", h("strong", t.say("board.no-work")), " ", food > 0 and h("span.jr-formula", gain)
    )


def _errands(scene: JungleScene) -> Child:
    state = scene.state
    if state.card in ("buffalo", "beaver"):
        return h("p.jr-banner", icon("flag"), scene.t.say(f"board.last-of-{state.card}"))
    if state.card == "monkey":
        return [_hire(scene, move) for move in scene.offered(Hire)]
    if state.phase == FOLLOW:
        return _follow(scene)
    heads = h("span.jr-heads", sprite(cat(state.seat, "awake")), sprite(f"jr-{_GOODS[state.card]}"))
    return [
        heads,
        (_send(scene, Send(sent), gain) for sent, gain in enumerate(_yields(state.box, state.card), 1)),
    ]


def _send(scene: JungleScene, move: Send, gain: int) -> Html:
    t, label, warning = scene.t, "", ""
    if scene.allows(move):
        said = forecast(scene.state, move)
        label = t.say("text.named", name=t.words(move), what=previews.change_words(t, said))
        warning = previews.hunger(scene, said) or previews.fate(t, said)
    return scene.move(
        move,
        h("i", move.helpers, aria_hidden=True),
        h("b", signed(gain), aria_hidden=True),
        bool(warning) and h("small.jr-warning", warning),
        about=Animal(scene.state.card),
        label=label,
        also="jr-errand",
    )


def _follow(scene: JungleScene) -> Html:
    t, said = scene.t, forecast(scene.state, Send(1))
    words = h("span.words", h("strong", t.say("board.follow")), h("small", previews.fate(t, said)))
    face = [sprite(cat(scene.state.seat, "awake")), words, previews.result(t, said)]
    return scene.move(Send(1), face, about=Animal(scene.state.card), also="jr-errand broad")


def _hire(scene: JungleScene, move: Hire) -> Html:
    t, said = scene.t, forecast(scene.state, move)
    fate = previews.fate(t, said)
    return scene.move(
        move,
        sprite(cat(scene.state.seat, "shop" if move.cat == "shop" else "awake")),
        h(
            "span.words",
            h("span.line", h("strong", t.term("hire", move.cat)), " ", previews.result(t, said)),
            h("small", previews.bill_after(scene, said)),
        ),
        bool(fate) and h("small.jr-warning", fate),
        about=Recruit(move.cat),
        also="jr-errand broad",
    )
