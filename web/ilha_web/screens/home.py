"""The two games, the saved ones, and a place to paste a link."""

from collections.abc import Mapping

from ilha.registry import GAMES
from ilha.text import Speaker, catalogue, languages
from ilha_web.markup import Child, Html, h
from ilha_web.screens.shelf import Shelf
from ilha_web.widgets import button, icon, sprite, tool


class Home(Shelf):
    def render(self) -> Html:
        t, build = self.t, self.app.facts["build"]
        state = "ready" if self.app.offline == "update" else self.app.offline
        entries = list(self.app.saves.entries().items())
        single_file = build["singleFileUrl"] and not build["single"]
        return front_page(
            t,
            self.saved_games(entries),
            [
                single_file
                and h(
                    "a.button",
                    icon("download"),
                    t.say("home.download"),
                    href=build["singleFileUrl"],
                    download=True,
                ),
                not build["single"]
                and h("p.offline", icon("offline"), t.say(f"offline.{state}"), data_offline=state),
            ],
            {save.game: slot for slot, save in reversed(entries) if save and save.player >= 0},
        )

    def do_continue(self, slot: str) -> None:
        self.do_resume(slot)

    def set_paste(self, _: str, text: str) -> None:
        self.app.open_text(text)


def front_page(
    t: Speaker, saved_games: Child = None, extras: Child = None, unfinished: Mapping[str, str] | None = None
) -> Html:
    """`unfinished` holds the slot of each game's latest save that is not over."""
    return h(
        ".screen.home",
        h(
            "header.masthead",
            sprite("logo", "logo"),
            h("div", h("h1", t.say("app.name")), h("p", t.say("app.tagline"))),
            h(".tools", language_button(t), tool("settings", "settings", t.say("settings.title"))),
        ),
        h(
            "main",
            h(
                ".boxes",
                (_game_box(Speaker(t.language, name), (unfinished or {}).get(name, "")) for name in GAMES),
            ),
            saved_games,
            _paste_form(t),
        ),
        h(
            "footer",
            button("edit-box", icon("box"), t.say("home.own-box")),
            button("about", icon("info"), t.say("about.title")),
            extras,
            h("p.small", t.say("about.unofficial")),
        ),
        id="home",
    )


def language_button(t: Speaker) -> Html:
    tags = languages()
    other = tags[(tags.index(t.language) + 1) % len(tags)]
    return button(
        "language", icon("language"), catalogue(other).say("language.name"), lang=other, id="language"
    )


def _game_box(t: Speaker, slot: str) -> Html:
    title = f"title-{t.game}"
    about = {"arg": t.game, "aria_describedby": title}
    return h(
        "section.game-box",
        sprite(f"{t.game}-cover", "cover"),
        h("h2", t.say("title"), id=title),
        slot
        and button(
            "continue",
            icon("forward"),
            t.say("home.continue"),
            arg=slot,
            also="primary continue",
            aria_describedby=title,
        ),
        h("p.small", t.say("facts")),
        h("p", t.say("blurb")),
        h(
            ".row",
            button("setup", icon("play"), t.say("home.play"), also="primary", **about),
            button("learn", icon("learn"), t.say("home.learn"), **about),
            button("rules", icon("book"), t.say("rules.title"), **about),
        ),
    )


def _paste_form(t: Speaker) -> Html:
    return h(
        "form.paste.panel",
        h("label", t.say("home.paste"), for_="paste"),
        h(
            ".row",
            h("input", id="paste", name="value", autocomplete="off", required=True, data_own=True),
            h("button.button", icon("link"), t.say("home.open")),
        ),
        data_submit="paste",
    )
