"""Talk at an online table: short messages, drawn reactions, and pointing at the board."""

from typing import Never, assert_never

from ilha.text import Translator
from ilha_web.features.online import commands as do
from ilha_web.features.online.protocol import remarks
from ilha_web.features.online.protocol.remarks import Heard, Remark
from ilha_web.features.online.state import Online, OnlineDialog, OnlinePlugin
from ilha_web.features.online.transport import PointAt, transport_of
from ilha_web.table.table import Place
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button, checkbox, icon, player, sprite, text_form, tool

_LISTED = 8

TalkCommand = (do.OpenTalk | do.Say | do.React | PointAt) | (do.MuteTalk | do.RemarkOverdue)


class Talk(OnlinePlugin[TalkCommand]):
    """Sends this device's remarks, and shows each one that arrives by its sender's face."""

    commands = TalkCommand

    def __init__(self, online: Online) -> None:
        super().__init__(online)
        self._transport = transport_of(self.services.browser)
        self._remarks = online.connection.sync.remarks
        self._shown = self._remarks.count
        self._stamp = 0
        self._unsent_text = ""  # It is offered again in the dialog.

    def handle(self, command: TalkCommand) -> Outcome:
        match command:
            case do.OpenTalk():
                return TalkDialog(self.online, self._unsent_text)
            case do.Say(text):
                self._unsent_text = "" if self._say("text", text) else text
                return Close()
            case do.React(name):
                self._say("reaction", name)
                return Close()
            case PointAt(places):
                self._say("point", places)
            case do.MuteTalk(is_muted):
                self.online.guest.is_muted = is_muted
                self.online.guest.write()
            case do.RemarkOverdue():
                pass  # `before_render` tells of it.
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        for lost in self._remarks.give_up(self._transport.seconds()):
            self._unsent_text = lost.content if lost.kind == "text" else self._unsent_text
            self.services.notices.tell(Notice("talk", self.t.say("talk.not-sent")))
        for seat, heard in _audible(self.online):
            if heard.number > self._shown:
                self._show(seat, heard.remark)
        self._shown = self._remarks.count

    def buttons(self, place: Place) -> Child:
        session, label = self.online.session, self.t.say("talk.title")
        if place != "bar" or not session.state.holders() - {self.online.room.key}:
            return None
        picture = "talk-off" if self.online.guest.is_muted else "talk"
        can_point = bool(session.seats) and self.table.shown is None
        return tool(do.OpenTalk(), picture, label, id="talk", data_can_point=can_point or None)

    def _say(self, kind: str, content: str) -> bool:
        """Queues a remark, or tells its player why not."""
        now = self._transport.seconds()
        self._stamp = max(int(1000 * self._transport.site_time()), self._stamp + 1)
        remark = remarks.remark_of([self._stamp, kind, content])
        if not (self.online.session.seats and content.strip()):
            return False
        if remark is None:
            key = "talk.too-long" if len(content) > remarks.LONGEST else "talk.not-sent"
        elif not self.online.connection.sync.relays_for_remarks(now):
            key = "talk.not-sent"
        elif not self._remarks.say(now, remark):
            key = "talk.too-many"
        else:
            self.services.notices.dismiss("talk")
            self.services.browser.later(do.RemarkOverdue().wire(), 1000 * remarks.PATIENCE + 100)
            return True
        words = self.t.say(key, most=remarks.LONGEST, count=remarks.MOST_A_MINUTE)
        self.services.notices.tell_briefly(words, topic="talk")
        return False

    def _show(self, seat: int, remark: Remark) -> None:
        t = self.t
        if remark.kind == "point":
            is_in_view = self._transport.point(remark.content, seat)
            self.table.speak(seat, t.say("talk.points" if is_in_view else "talk.points-elsewhere"))
        elif remark.kind == "reaction":
            self.table.speak(seat, t.say(f"reaction.{remark.content}"), _reaction(t, remark.content))
        else:
            self.table.speak(seat, remark.content)


def _audible(online: Online) -> list[tuple[int, Heard]]:
    """What has arrived and is not muted, each with its sender's seat."""
    return [
        (seat, heard)
        for heard in online.connection.sync.remarks.heard
        if heard.key == online.room.key or not online.guest.is_muted
        for seat in online.session.state.seats_of(heard.key)[:1]
    ]


def _reaction(t: Translator, name: str) -> Html:
    return h("span.reaction", sprite(f"reaction-{name}"), role="img", aria_label=t.say(f"reaction.{name}"))


class TalkDialog(OnlineDialog[Never]):
    """The latest remarks, the reactions, a field for a message, and the switch that mutes the others."""

    name = "talk"

    def __init__(self, online: Online, draft: str) -> None:
        super().__init__(online)
        self._draft = draft

    def body(self) -> Child:
        t, online = self.t, self.online
        said = [(seat, heard.remark) for seat, heard in _audible(online) if heard.remark.kind != "point"]
        lines = (
            h(
                "li",
                player(t, seat),
                h("bdi", one.content) if one.kind == "text" else _reaction(t, one.content),
            )
            for seat, one in said[-_LISTED:]
        )
        reactions = (
            button(do.React(name), _reaction(t, name), id=f"react-{name}") for name in remarks.REACTIONS
        )
        form = text_form(
            do.Say(self._draft),
            h("button.button.primary", icon("send"), t.say("talk.send")),
            id="talk-text",
            maxlength=remarks.LONGEST,
            enterkeyhint="send",
            aria_label=t.say("talk.message"),
            placeholder=t.say("talk.message"),
        )
        return [
            h("ul.talk-lines", lines, id="talk-lines"),
            bool(online.session.seats)
            and [
                h(".reactions", reactions, id="reactions"),
                h(".talk-form", form, id="talk-form"),
                h("p.small", t.say("talk.about")),
            ],
            not online.session.seats and h("p.small", t.say("talk.only-players")),
            checkbox(do.MuteTalk(online.guest.is_muted), t.say("talk.mute"), id="mute-talk"),
        ]
