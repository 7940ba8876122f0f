"""Says what has happened aloud: to a screen reader, and in sounds."""

from typing import Never

from ilha_web.table.ending import verdict
from ilha_web.table.game_view import Tune
from ilha_web.table.match_sheet import standing
from ilha_web.table.session.drivers import Decider
from ilha_web.table.table import Table, TablePlugin

_ANNOUNCED = 12  # decisions; the log holds the rest
_MOVE, _TURN, _END = Tune((392,)), Tune((523, 659)), Tune((523, 659, 784, 1047))


class Narrator(TablePlugin[Never]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._told = len(table.game.moves)
        self._is_due = table.shown is None  # or it would tell how a replay ends

    def position_changed(self) -> None:
        self._is_due = True

    def after_paint(self) -> None:
        if not self._is_due:
            return
        t, table, browser = self.t, self.table, self.services.browser
        history, decider = table.game.history(), table.session.decider
        news = history[self._told + 1 :][-_ANNOUNCED:]
        self._told, self._is_due = len(history) - 1, False
        events = [event for moment in news for event in moment.events]
        said = [t.words(event) for event in events]
        if decider is Decider.NOBODY:
            said += [verdict(t, history[-1].view), standing(t, table.game)]
        elif decider is not Decider.BOT:
            said.append(t.words(history[-1].view.prompt()))
        browser.announce(t.sentences(said))
        if news and self.services.store.settings.sound == "on":
            tunes = [next(filter(None, map(table.view.tune, reversed(events))), _MOVE)]
            if decider is Decider.NOBODY:
                tunes = [_END]
            elif decider is Decider.HERE and news[-1].seat != table.game.player:
                tunes.append(_TURN)
            for tune in tunes:
                browser.sound(tune.wave, tune.seconds, " ".join(map(str, tune.hertz)))
