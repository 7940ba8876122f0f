"""The home screen as plain HTML, made when the site is built, to show while Python loads."""

from ilha.text import Speaker, languages
from ilha_web.markup import Html
from ilha_web.screens.home import front_page


def first_screens() -> dict[str, Html]:
    return {language: front_page(Speaker(language)) for language in languages()}
