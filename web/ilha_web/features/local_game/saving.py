"""The table's save: what to say when a link and the save disagree."""

from ilha_web.features.local_game.autosave import Autosave
from ilha_web.storage.compare_saves import RelatedSave, SaveRelation
from ilha_web.table.commands import Again
from ilha_web.table.session import match
from ilha_web.table.session.drivers import Decider, Rivals
from ilha_web.table.session.new_games import rematch
from ilha_web.table.session.session import Session
from ilha_web.table.table import Table, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome


class Saving(TablePlugin[Again]):
    """Saves the game as it goes, and begins the next one."""

    commands = Again

    def __init__(self, table: Table, autosave: Autosave) -> None:
        super().__init__(table)
        self._autosave = autosave
        self._saved: object = None
        self._refreshes = table.services.store.refreshes

    def begin(self) -> None:
        closest = self._autosave.closest
        if closest and (notice := self._notice(closest)):
            self.services.notices.tell(notice)

    def handle(self, command: Again) -> Outcome:
        """Opens the rematch, in which this device's seats rotate with everybody else's."""
        game, seats = self.table.game, self.table.session.seats
        turned = routes.digits((seat - 1) % game.players for seat in seats)
        following = rematch(game)
        if self.table.session.is_by_link and game.records_draws and match.goes_on(game):
            # Its deal is random, so only one device may make it: that of the first person to play in it.
            if begun := self.services.store.saves.with_id(following.tags.id):
                return routes.Open(begun.code)
            dealer = next(seat for seat in (*range(1, game.players), 0) if not game.tags.bot_at(seat))
            if dealer not in seats:
                words = self.t.say("link.next-is-dealt", seat=self.table.naming.name(dealer))
                self.services.notices.tell(Notice("link", words))
                return None
        return routes.Open(following.code(), bool(seats), turned)

    def position_changed(self) -> None:
        self.table.session.is_aided |= self._autosave.is_taken_up
        if self.table.game.records_draws:
            self._save()  # A draw is stored before it is shown, so that no reload repeats it.

    def before_render(self) -> None:
        """Follows another tab that has drawn in this game by link, so that this one cannot draw again."""
        refreshes, self._refreshes = self._refreshes, self.services.store.refreshes
        may_be_behind = refreshes != self._refreshes and self.table.session.is_by_link
        if may_be_behind and (latest := self._autosave.later_draw(self.table.game)):
            self.services.browser.later(routes.Open(latest.code).wire(), 0)

    def after_paint(self) -> None:
        self._save()

    def _save(self) -> None:
        table = self.table
        now = (table.code, table.game.undone, table.session.seats)
        if now != self._saved:
            self._saved = now
            if remark := self._autosave.keep(table.game, table.code, table.session.seats):
                self.services.notices.tell(Notice("storage", self.t.say(f"saves.{remark}")))

    def _notice(self, saved: RelatedSave) -> Notice | None:
        t, game, session = self.table.naming, self.table.game, self.table.session
        route, number = routes.Open(saved.save.code), saved.shared
        if saved.relation is SaveRelation.DIFFERS:
            history = game.history()
            seat = history[number + 1].seat
            assert seat is not None
            moves = {"link": t.words(game.moves[number]), "saved": t.words(saved.saved_game.moves[number])}
            round_ = history[number].view.round
            key = (
                "link.draw-differs"
                if game.moves[number] == saved.saved_game.moves[number]
                else "link.differs"
            )
            text = t.say(key, round=round_, number=number + 1, seat=t.name(seat), **moves)
            return Notice("link", text, (t.say("link.open-saved"), route))
        if saved.relation is not SaveRelation.OLDER:
            return None
        is_mid_turn = session.decider is Decider.BOT and bool(session.people_here())
        if is_mid_turn and Session(saved.saved_game, Rivals()).last_choice() <= number:
            return None  # a reload caught the bots in mid-turn, and they will play the same again
        text = t.say("link.older", count=len(saved.saved_game.moves) - number)
        return Notice("link", text, (t.say("link.latest"), route))
