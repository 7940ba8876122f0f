from ilha.text import Speaker, catalogue, languages
from ilha_web.markup import Child, h
from ilha_web.parts import Dialog
from ilha_web.settings import CHOICES, Settings
from ilha_web.widgets import segments


class Preferences(Dialog):
    name = "settings"

    def body(self) -> Child:
        return preferences(self.t, self.app.settings)


def preferences(t: Speaker, settings: Settings) -> Child:
    tongues: dict[str, Child] = {
        tag: h("span", catalogue(tag).say("language.name"), lang=tag) for tag in languages()
    }
    return [
        segments("setting", t.say("settings.language"), tongues, t.language, "language"),
        (
            segments(
                "setting",
                t.say(f"settings.{name}"),
                {choice: t.say(f"choice.{choice}") for choice in choices},
                getattr(settings, name),
                name,
            )
            for name, choices in CHOICES.items()
        ),
    ]
