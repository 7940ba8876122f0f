"""Giving a name and taking a seat, on an invitation's screen and in a room."""

from ilha.core.tags import LONGEST_NAME
from ilha.text import Translator
from ilha_web.features.online.guest import Guest
from ilha_web.platform.wire import Command
from ilha_web.ui.markup import Html, h
from ilha_web.ui.widgets import button, text_field

ANY_SEAT = -1


class SetGuestName(Command):
    name: str


class Sit(Command):
    seat: int


def name_field(t: Translator, guest: Guest) -> Html:
    field = text_field(SetGuestName(guest.name), id="own-name", maxlength=LONGEST_NAME)
    return h("label.field", t.say("setup.unnamed-you"), field)


def sit_button(t: Translator, seat: int) -> Html:
    label = t.say("online.sit-as", seat=t.name(seat))
    return button(Sit(seat), t.say("online.sit"), data_take_seat=seat, aria_label=label)
