"""The home screen's markup. The build draws it too, to show while Python loads."""

from ilha.registry import GAMES
from ilha.text import Translator, languages
from ilha_web.features.home.commands import OpenTools, Paste
from ilha_web.features.home.game_box import game_box
from ilha_web.features.home.tiles import practice_tiles, waiting_turns
from ilha_web.features.home.visitor import Visitor
from ilha_web.ui import routes
from ilha_web.ui.app_commands import OpenSettings
from ilha_web.ui.feature_commands import OpenAbout
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.preferences import language_button
from ilha_web.ui.widgets import button, icon, sprite, text_form, tool


def first_screens(*, has_static_pages: bool) -> dict[str, Html]:
    """The page that the build draws, by language."""
    return {
        t.language: front_page(t, Visitor.newcomer(), footnotes=has_static_pages and static_page_links(t))
        for t in map(Translator, languages())
    }


def static_page_links(t: Translator) -> Html:
    """To the rules as plain pages, which need no script."""
    translators = (Translator(tag, name) for tag in languages() for name in GAMES)
    links = (
        h(
            "a",
            one.say("static-page.title", game=one.say("title")),
            href=f"{one.language}/{one.game}/",
            lang=one.language,
        )
        for one in translators
    )
    return h("nav.static-page-links", links, aria_label=t.say("rules.title"))


def front_page(
    t: Translator,
    visitor: Visitor,
    *,
    above: Child = None,
    below: Child = None,
    footnotes: Child = None,
    has_panels: bool = False,
) -> Html:
    """The whole screen. `above` and `below` are what stands before and after the games.

    With `data-keep`, the browser keeps the markup, and shows it on the next visit while Python starts.
    """
    paste = text_form(
        Paste(), h("button.button", icon("link"), t.say("home.open")), id="paste", required=True
    )
    return h(
        ".screen.home",
        h(
            "header.masthead",
            sprite("logo", "logo"),
            h("div", h("h1.display", t.say("app.name")), h("p", t.say("app.tagline"))),
            h(".tools", language_button(t), tool(OpenSettings(), "settings", t.say("settings.title"))),
        ),
        h(
            "main",
            h(".waiting", waiting_turns(t, visitor.turns), above, id="waiting"),
            h(".boxes", (game_box(t.language, game, visitor.line_up) for game in visitor.games), id="boxes"),
            visitor.practice and practice_tiles(t, visitor.practice, visitor.games[0].game),
            below,
            h(
                ".row.elsewhere",
                button(routes.Saves(), icon("log"), t.say("saves.title"), id="to-saves"),
                button(OpenTools(), icon("box"), t.say("tools.title"), id="tools"),
                button(OpenAbout(), icon("info"), t.say("about.title")),
                id="elsewhere",
            ),
            h(".paste", h("label.small", t.say("home.paste"), for_="paste"), paste, id="paste-panel"),
        ),
        h("footer", h("p.small", t.say("about.unofficial")), footnotes),
        id="home",
        data_keep=visitor.is_returning and "home",
        data_panels=has_panels,
    )
