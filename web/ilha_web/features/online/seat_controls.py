"""The controls that an invitation's screen and a room's dialog share."""

from ilha import Game
from ilha.core.tags import LONGEST_NAME
from ilha.text import Translator
from ilha_web.features.online.commands import LearnMeanwhile, SetGuestName, Sit
from ilha_web.features.online.guest import Guest
from ilha_web.platform.facts import Facts
from ilha_web.ui.commands import Copy
from ilha_web.ui.feature_commands import OpenRules
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.widgets import button, icon, text_field


def name_field(t: Translator, guest: Guest) -> Html:
    field = text_field(SetGuestName(guest.name), id="own-name", maxlength=LONGEST_NAME)
    return h("label.field", t.say("online.your-name"), field)


def sit_button(t: Translator, seat: int, name: str) -> Html:
    """A seat that has a name is meant for that person, and its button says so."""
    words = t.say("online.that-is-me" if name else "online.sit")
    label = t.say("online.seat-button", words=words, seat=t.name(seat))
    return button(Sit(seat), words, data_take_seat=seat, aria_label=label)


def browser_warning(t: Translator, facts: Facts, link: str) -> Child:
    """Warns, before anybody sits, of a browser whose storage is not their usual one."""
    if not facts.separate_storage:
        return None
    copy = button(Copy(link), t.say("online.copy-invitation"), also="link")
    return h(
        "p.browser-warning", t.say(f"online.in-{facts.separate_storage}"), " ", copy, id="browser-warning"
    )


def learning_offers(t: Translator, game: Game) -> Html:
    """The first chapter and the rules, for a guest who has never played."""
    return h(
        ".row.learning",
        button(LearnMeanwhile(), icon("learn"), t.say("online.learn"), id="learn-meanwhile"),
        button(OpenRules(Game(game.setup).code()), icon("book"), t.say("rules.title"), id="rules-meanwhile"),
    )
