"""The settings, as a dialog and as a part of the table's menu."""

from typing import Never

from ilha.text import Translator, catalogue, languages
from ilha_web.storage.settings import CHOICES, Settings
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Dialog
from ilha_web.ui.widgets import button, icon, segments


class Preferences(Dialog[Never]):
    """The settings, away from a table."""

    name = "settings"

    def body(self) -> Child:
        return preferences(self.t, self.services.store.settings)


def preferences(t: Translator, settings: Settings) -> Child:
    """A row of choices for each setting."""
    language_names = {tag: h("span", catalogue(tag).say("language.name"), lang=tag) for tag in languages()}
    return [
        segments(Choose("language", t.language), t.say("settings.language"), language_names),
        (
            segments(
                Choose(name, getattr(settings, name)),
                t.say(f"settings.{name}"),
                {choice: t.say(f"choice.{choice}") for choice in choices},
            )
            for name, choices in CHOICES.items()
        ),
    ]


def language_button(t: Translator) -> Html:
    """A button that changes to the next language, and is named in it."""
    tags = languages()
    other = tags[(tags.index(t.language) + 1) % len(tags)]
    name = catalogue(other).say("language.name")
    return button(Choose("language", other), icon("language"), name, lang=other, id="language")
