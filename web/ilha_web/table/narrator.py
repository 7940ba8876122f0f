"""Says what has happened aloud: to a screen reader, and in sounds."""

from typing import Never

from ilha_web.table import sound
from ilha_web.table.ending import verdict
from ilha_web.table.match_sheet import standing
from ilha_web.table.session.drivers import Decider
from ilha_web.table.table import Table, TablePlugin

_ANNOUNCED = 12  # decisions; the log holds the rest
_MOVE, _END = sound.knock(392), sound.notes(523, 659, 784, 1047)


class Narrator(TablePlugin[Never]):
    """Announces the moves since it last spoke, and plays the sound of the most telling one."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._told = len(table.game.moves)
        self._is_due = table.shown is None  # or it would tell how a replay ends
        self._had_sound = self._has_sound

    @property
    def _has_sound(self) -> bool:
        return self.services.store.settings.sound == "on"

    def position_changed(self) -> None:
        self._is_due = True

    def after_paint(self) -> None:
        if self._has_sound and not self._had_sound:
            sound.play(
                self.services.browser, sound.YOUR_TURN
            )  # The speaker button answers, so it is heard to work.
        self._had_sound = self._has_sound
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
        if news and self._has_sound:
            telling = [*filter(table.view.is_milestone, events), *reversed(events)]
            voices = next(filter(None, map(table.view.story.sound, telling)), _MOVE)
            if decider is Decider.NOBODY:
                voices = _END
            elif decider is Decider.HERE and news[-1].seat != table.game.player:
                voices += sound.delayed(sound.YOUR_TURN, 0.5)
            sound.play(browser, voices)
