"""Sharing: the game to play on, a position or a replay to watch, or the deal for others to play."""

from dataclasses import replace
from typing import Literal, assert_never

from ilha import Game
from ilha.core.tags import LONGEST_COMMENT, LONGEST_TITLE, MOST_COMMENTS, Showing, clean_text
from ilha.text import Translator
from ilha_web.features.sharing.watch_links import for_watching
from ilha_web.platform.facts import LONGEST_SAFE_LINK
from ilha_web.platform.signals import QrDrawn
from ilha_web.platform.wire import Command
from ilha_web.table.ending import verdict
from ilha_web.table.match_sheet import standing
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Table, TableDialog
from ilha_web.ui import routes
from ilha_web.ui.commands import Copy
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button, checkbox, icon, qr_code, segments, text_field, tool

Offer = Literal["play", "position", "replay", "deal"]


class ChooseOffer(Command):
    """Chooses what the link is for."""

    offer: Offer


class LeaveOutNames(Command):
    """Leaves the players' names out of a link for watching, or puts them back."""

    is_anonymous: bool


class TitleLink(Command):
    """Sets the title of a link for watching."""

    title: str


class CommentHere(Command):
    """Sets the comment at the decision on show."""

    comment: str


class RemoveComment(Command):
    """Deletes the comment at a decision."""

    decision: int


class Send(Command):
    """Opens the share sheet with the message."""


class SaveAsFile(Command):
    """Downloads the message, for a link that is too long for chat apps."""


class SharePosition(Command):
    """Draws the board as a picture."""


class CopyMoves(Command):
    """Copies the moves as a list."""


ShareCommand = (ChooseOffer | LeaveOutNames | TitleLink | CommentHere | RemoveComment | QrDrawn) | (
    Send | Copy | SaveAsFile | SharePosition | CopyMoves
)


class Share(TableDialog[ShareCommand]):
    """The dialog that makes a link, a picture or a list of moves from the table's game."""

    name = "share"
    commands = ShareCommand

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        game, session = table.game, table.session
        self._opened_at = len(game.moves[: table.shown])
        self._receiver = session.next_receiver()
        self._offers: list[Offer] = ["position", "replay", "deal"]
        if session.allows(Can.PLAY) and table.shown is None:
            self._offers.insert(0, "play")
        is_result = game.is_over and table.shown is None and self._receiver is None
        self._offer: Offer = "replay" if is_result else self._offers[0]
        self._is_anonymous = False
        # Earlier words come before the buttons, so that none is sent unseen. Empty fields come after them,
        # or they would push the buttons off a phone's screen.
        self._has_earlier_words = bool(self._notes.title or self._notes.comments)
        self._qr: QrDrawn | None = None
        self._drawn = ""  # the link that a QR code has been asked for

    @property
    def _at(self) -> int:
        """The number of decisions to share. Online, some may be taken back while the dialog is open."""
        return min(self._opened_at, len(self.table.game.moves))

    @property
    def _notes(self) -> Showing:
        table = self.table
        return table.game.tags.showing or self.services.store.notebook.read(table.game)

    @property
    def _hides_names(self) -> bool:
        return self._is_anonymous and self._offer != "play"

    @property
    def t(self) -> Translator:
        """The translator for the message, which leaves out the names if that was asked for."""
        game = self.table.game
        if self._hides_names:
            return translator_for(
                self.services.language, game.name, (), game.tags.bots, styles=game.tags.styles
            )
        return self.table.naming

    def heading(self) -> str:
        """The title, which names the receiver of a link to play on."""
        t, receiver = self.t, self._receiver
        if receiver is None or self._offer != "play":
            return t.say("share.title")
        return t.say("table.send", seat=t.name(receiver))

    def handle(self, command: ShareCommand) -> Outcome:
        """Changes what the link holds, or sends, copies or saves it."""
        table, browser = self.table, self.services.browser
        match command:
            case ChooseOffer(offer):
                self._offer = offer
            case LeaveOutNames(is_anonymous):
                self._is_anonymous = is_anonymous
            case TitleLink(title):
                self._note(self._notes._replace(title=clean_text(title, LONGEST_TITLE)))
            case CommentHere(comment):
                self._comment(self._at, clean_text(comment, LONGEST_COMMENT))
            case RemoveComment(decision):
                self._comment(decision, "")
            case Copy(text):
                if self._link() in text:
                    self._note_sent()
                browser.copy(text)
            case Send():
                self._note_sent()
                browser.share(self._message(self._link()))
            case SaveAsFile():
                self._note_sent()
                browser.download(f"{table.game.name}.txt", self._message(self._link()))
            case SharePosition():
                browser.draw_picture("#board", f"{table.game.name}-{self._at}.png")
            case CopyMoves():
                return Copy(self._moves())
            case QrDrawn():
                self._qr = command
            case _:
                assert_never(command)
        return None

    def after_paint(self) -> None:
        if self._drawn != (link := self._link()) and len(link) <= LONGEST_SAFE_LINK:
            self._drawn = link
            self.services.browser.draw_qr(link)

    def body(self) -> Child:
        """The choice of link, its message and QR code, and the ways to send it."""
        t, facts, link = self.t, self.services.facts, self._link()
        message, is_long = self._message(link), len(link) > LONGEST_SAFE_LINK
        is_watched = self._offer in ("position", "replay")
        about = "room" if self._offer == "play" and self.table.session.is_in_room else self._offer
        offers = {str(offer): t.say(f"share.offer-{offer}") for offer in self._offers}
        return [
            segments(ChooseOffer(self._offer), t.say("share.what"), offers),
            h("p.small", t.say(f"share.about-{about}", number=self._opening()), id="share-about"),
            is_watched and self._has_earlier_words and self._writing(),
            h("textarea", message, readonly=True, rows=3, id="share-text", aria_label=t.say("share.message")),
            is_long and h("p.warning", t.say("share.long", count=len(link))),
            h(
                ".row",
                facts.can_share and button(Send(), icon("share"), t.say("share.sheet"), also="primary"),
                button(
                    Copy(message), icon("copy"), t.say("share.copy"), also=not facts.can_share and "primary"
                ),
                is_long and button(SaveAsFile(), icon("download"), t.say("share.file")),
            ),
            is_watched and not self._has_earlier_words and self._writing(),
            not facts.site and h("p", t.say("share.bare")),
            self._qr is not None and not is_long and qr_code(self._qr, t.say("share.qr")),
            h(
                ".row",
                not self._hides_names  # the board shows them
                and button(SharePosition(), icon("share"), t.say("share.picture"), id="position-picture"),
                button(CopyMoves(), icon("list"), t.say("share.moves")),
                is_watched
                and bool(facts.site)
                and button(Copy(self._frame()), t.say("share.embed"), id="embed"),
                self._offer == "deal" and button(routes.Results(), icon("list"), t.say("results.title")),
            ),
        ]

    def _note_sent(self) -> None:
        if self._offer == "play":
            self.table.session.note_sent()

    def _comment(self, decision: int, words: str) -> None:
        """Sets the comment at a decision. Empty words remove it."""
        comments = dict(self._notes.comments) | {decision: words}
        written = sorted(one for one in comments.items() if one[1])
        self._note(self._notes._replace(comments=tuple(written)))

    def _note(self, notes: Showing) -> None:
        """Keeps the title and comments: in storage, or only in the tags of a game that is being watched."""
        if self.table.game.tags.showing:
            self.table.game.tags = replace(self.table.game.tags, showing=notes)
        elif error := self.services.store.notebook.write(self.table.game, notes):
            self.services.notices.tell(Notice("storage", self.t.say(f"saves.{error}")))

    def _writing(self) -> Child:
        t, notes = self.t, self._notes
        comments = dict(notes.comments)
        is_full = len(comments) >= MOST_COMMENTS and self._at not in comments
        title = text_field(TitleLink(notes.title), maxlength=LONGEST_TITLE, id="share-title")
        comment = text_field(
            CommentHere(comments.get(self._at, "")),
            maxlength=LONGEST_COMMENT,
            disabled=is_full,
            id="share-comment",
        )
        limits = t.say("share.comments", count=len(comments), most=MOST_COMMENTS, letters=LONGEST_COMMENT)
        tags = self.table.game.tags  # Notes are stored under the game's id, and a program's game has none.
        kept = "not-stored" if tags.showing else "stored" if tags.id else "never-stored"
        limits = t.sentences([limits, t.say(f"share.{kept}")])
        return [
            checkbox(LeaveOutNames(self._is_anonymous), t.say("share.anonymous")),
            h("label.stacked", t.say("share.link-title", most=LONGEST_TITLE), title),
            h("label.stacked", t.say("share.comment", number=self._at), comment, h("span.small", limits)),
            self._other_comments(),
        ]

    def _other_comments(self) -> Child:
        """Lists the link's comments, but for the one in the field, so that none is sent unseen."""
        t, showing = self.t, self._shared().tags.showing
        rows = [
            h(
                "li",
                h("span", h("strong", t.say("share.comment", number=at)), h("br"), h("bdi", words)),
                tool(RemoveComment(at), "trash", t.say("share.remove-comment", number=at)),
            )
            for at, words in (showing.comments if showing else ())
            if at != self._at
        ]
        return bool(rows) and [h("h3", t.say("share.other-comments")), h("ul.link-comments", rows)]

    def _opening(self) -> int:
        """A whole game that is shared from its end opens at its start, so as not to give the end away."""
        is_at_end = self.table.game.is_over and self.table.shown is None
        return 0 if is_at_end and self._offer == "replay" else self._at

    def _shared(self) -> Game:
        """The game in a link that is for watching, or for its deal."""
        game = self.table.game
        if self._offer == "deal":
            return Game(game.setup)
        names = () if self._is_anonymous else game.tags.names
        showing: Showing = self._notes._replace(opens_at=self._opening())
        shown = for_watching(game, showing, names, is_cut=self._offer == "position")
        if self.table.session.is_in_room and not game.is_over:
            shown.tags = replace(shown.tags, id=game.tags.id)
        return shown

    def _link(self) -> str:
        code = self.table.session.address_to_send() if self._offer == "play" else self._shared().code()
        return self.services.facts.link_to(
            routes.Deal(code).address() if self._offer == "deal" else code, self.t
        )

    def _message(self, link: str) -> str:
        t, game = self.t, self.table.game
        title, state = t.say("title"), game.view()
        if self._offer == "deal":
            words = t.say("share.deal", game=title)
        elif self._offer != "play":
            words = self._notes.title or t.say(f"share.{self._offer}", game=title, number=self._at)
        elif state.player is None:
            words = t.sentences(
                [t.say("share.over", game=title, verdict=verdict(t, state)), standing(t, game)]
            )
        else:
            turn = t.say("share.turn", game=title, round=state.round, seat=t.name(state.player))
            words = t.sentences([turn, standing(t, game)])
        return f"{words}\n{link}"

    def _frame(self) -> str:
        t = self.t
        source = f"{self.services.facts.page_of(t, 'embed.html')}#{self._shared().code()}"
        title, style = (
            self._notes.title or t.say("title"),
            "width:100%;height:664px;max-height:90vh;border:0",
        )
        return h(
            "iframe", src=source, title=title, style=style, loading="lazy", allow="clipboard-write; web-share"
        )

    def _moves(self) -> str:
        """The list of moves as text. It has coordinates, since whoever reads it has no board."""
        game, named = self.table.game, self.t
        names = [named.name(seat) for seat in range(game.players)]
        t = Translator(named.language, game.name, names, labels=game.setup.box.labels())
        history = game.history()[: self._at + 1 if self._offer == "position" else None]
        lines = (
            t.say("share.listed", number=at, seat=t.name(one.seat), move=t.words(one.move), notation=one.move)
            for at, one in enumerate(history)
            if one.move and one.seat is not None
        )
        deal = t.say("deal.number", seed=game.setup.seed) if game.setup.rules.has_chance else ""
        return "\n".join([" · ".join(filter(None, (t.say("title"), deal))), *lines])
