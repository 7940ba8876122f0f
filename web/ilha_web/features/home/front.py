"""The home screen's fixed part. The build draws it too, to show while Python loads."""

from collections.abc import Mapping

from ilha.registry import GAMES
from ilha.text import Translator, languages
from ilha_web.features.home.agenda import Agenda
from ilha_web.platform.wire import Command
from ilha_web.ui import routes
from ilha_web.ui.app_commands import OpenSettings
from ilha_web.ui.feature_commands import OpenAbout
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.preferences import language_button
from ilha_web.ui.widgets import button, cover, icon, sprite, text_form, tool


class Paste(Command):
    text: str = ""


def first_screens(*, has_leaflets: bool) -> dict[str, Html]:
    translators = map(Translator, languages())
    return {t.language: front_page(t, extras=has_leaflets and leaflet_links(t)) for t in translators}


def leaflet_links(t: Translator) -> Html:
    """To the rules as plain pages, which need no script."""
    translators = (Translator(tag, name) for tag in languages() for name in GAMES)
    links = (
        h(
            "a",
            one.say("leaflet.title", game=one.say("title")),
            href=f"{one.language}/{one.game}/",
            lang=one.language,
        )
        for one in translators
    )
    return h("nav.leaflet-links", links, aria_label=t.say("rules.title"))


def front_page(
    t: Translator,
    saved_games: Child = None,
    extras: Child = None,
    unfinished: Mapping[str, Command] | None = None,
    panels: Child = None,
    agenda: Agenda | None = None,
) -> Html:
    """`unfinished` holds what resumes each game's latest save that is not over."""
    boxes = (_game_box(Translator(t.language, name), (unfinished or {}).get(name)) for name in GAMES)
    paste = text_form(
        Paste(), h("button.button", icon("link"), t.say("home.open")), id="paste", required=True
    )
    return h(
        ".screen.home",
        h(
            "header.masthead",
            sprite("logo", "logo"),
            h("div", h("h1", t.say("app.name")), h("p", t.say("app.tagline"))),
            h(".tools", language_button(t), tool(OpenSettings(), "settings", t.say("settings.title"))),
        ),
        h(
            "main",
            panels,
            (agenda or Agenda()).render(t),
            h(".boxes", boxes),
            saved_games,
            h(".paste.panel", h("label", t.say("home.paste"), for_="paste"), paste, id="paste-panel"),
        ),
        h(
            "footer",
            button(routes.Editor(next(iter(GAMES))), icon("box"), t.say("home.own-box")),
            button(routes.Results(), icon("list"), t.say("results.title")),
            button(OpenAbout(), icon("info"), t.say("about.title")),
            extras,
            h("p.small", t.say("about.unofficial")),
        ),
        id="home",
    )


def _game_box(t: Translator, resume: Command | None) -> Html:
    title = f"title-{t.game}"
    about = {"aria_describedby": title}
    return h(
        "section.game-box",
        cover(t.game),
        h("h2", t.say("title"), id=title),
        resume is not None
        and button(resume, icon("forward"), t.say("home.continue"), also="primary continue", **about),
        h("p.small", t.say("facts")),
        h("p", t.say("blurb")),
        h(
            ".row",
            button(routes.Setup(t.game), icon("play"), t.say("home.play"), also="primary", **about),
            button(routes.Learn(t.game), icon("learn"), t.say("home.learn"), **about),
            button(routes.Rules(t.game), icon("book"), t.say("rules.title"), **about),
            button(routes.ScorePad(t.game), icon("edit"), t.say("pad.title"), **about),
        ),
        button(routes.Advice(t.game), t.say("advice.title"), also="link", **about),
    )
