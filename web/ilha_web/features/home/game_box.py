"""One game on the home screen: its cover, its title and its one main button."""

from ilha.text import Translator
from ilha_web.features.home.commands import PlayNow
from ilha_web.features.home.visitor import Standing
from ilha_web.storage.line_up import LineUp
from ilha_web.ui import routes
from ilha_web.ui.cast import seated_characters
from ilha_web.ui.markup import Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.widgets import button, cover, icon, sprite


def game_box(language: str, standing: Standing, line_up: LineUp) -> Html:
    """Its size is the same for every player, so that nothing moves when Python finds their games."""
    t, game = translator_for(language, standing.game), standing.game
    about = {"aria_describedby": f"title-{game}"}
    action, detail = _main_words(t, standing, line_up)
    journey = button(
        routes.Journey(game),
        icon("flag"),
        t.say("home.journey"),
        standing.stars > 0 and h("span.amount", sprite("star"), standing.stars),
        also="to-journey",
        **about,
    )
    return h(
        "section.game-box",
        h(
            ".lid.shaded",
            cover(game),
            h("h2.cover-title", t.say("title"), id=f"title-{game}"),
            h("p", t.say("facts")),
            standing.next_step != "learn" and journey,
        ),
        h("p.blurb", t.say("blurb")),
        h(
            ".ways-in",
            button(
                PlayNow(game),
                icon("play"),
                h("span", h("strong", action), h("bdi", detail)),
                also="primary",
                data_play=game,
                **about,
            ),
            button(routes.Setup(game), icon("plus"), t.say("home.set-up"), also="minor", **about),
            button(routes.Rules(game), icon("book"), t.say("rules.title"), also="minor", **about),
        ),
        id=f"box-{game}",
    )


def _main_words(t: Translator, standing: Standing, line_up: LineUp) -> tuple[str, str]:
    """What the main button does, and a line of detail."""
    if save := standing.save:
        own = translator_for(t.language, t.game, save.names, save.bots, styles=save.styles)
        seats = range(len(save.scores))
        others = [seat for seat in seats if seat not in (save.seats or ())]
        bots = [seat for seat, level in enumerate(save.bots) if level]
        shown = bots if len(bots) == len(seats) - 1 else others
        detail = t.say("home.in-round", round=save.round, names=t.join(map(own.name, shown)))
        return t.say("home.continue"), save.title or detail
    if standing.next_step == "chapter":
        return t.say("home.continue"), t.say("home.on-journey")
    if standing.next_step == "new-game":
        bots_now = line_up.bots[: line_up.players]
        rivals = [
            one.name(t) for one in seated_characters(t.game, bots_now, line_up.styles_of(t.game)) if one
        ]
        if rivals and len(rivals) == line_up.players - 1:
            return t.say("home.again"), t.say("home.against", names=t.join(rivals))
        return t.say("home.again"), t.say(f"home.players-{line_up.meeting}", count=line_up.players)
    return t.say("home.play"), t.say("home.as-you-go")
