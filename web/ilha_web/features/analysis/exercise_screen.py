"""The next of this device's own mistakes, to be tried again."""

import ilha
from ilha import BadLink, Game
from ilha_web.features.analysis.advice import read_move
from ilha_web.features.analysis.retry import Grade, Retry
from ilha_web.features.analysis.scratch import ScratchTable
from ilha_web.storage import exercises
from ilha_web.storage.exercises import Exercise
from ilha_web.table.screen import TableScreen
from ilha_web.ui import routes
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Services


def open_exercise(services: Services) -> TableScreen | None:
    """The screen for the next exercise, or None if there is none left."""
    waiting = exercises.waiting(services.browser)
    for number, (key, exercise) in enumerate(waiting, 1):
        if game := _position(exercise):
            table = ScratchTable(services, game, game.player)
            return TableScreen(
                table, [Exercising(table, key, exercise, number < len(waiting))], routes.Exercise().address
            )
        exercises.remove(services.browser, key)
    services.notices.tell_briefly(translator_for(services.language).say("retry.none"), outlasts_screen=True)
    return None


def _position(exercise: Exercise) -> Game | None:
    try:
        game = ilha.load(exercise.code)
    except BadLink:
        return None
    return game if {exercise.played, exercise.better} <= {*map(str, game.legal_moves())} else None


class Exercising(Retry):
    """A retry of a stored mistake. Unless it is solved at the first try, it returns after the others."""

    def __init__(self, table: ScratchTable, key: str, exercise: Exercise, has_next: bool) -> None:
        played, better = (read_move(table.game, move) for move in (exercise.played, exercise.better))
        super().__init__(table, played, better, routes.Exercise() if has_next else None)
        self._key, self._exercise, self._is_first_try = key, exercise, True

    def judged(self, grade: Grade) -> None:
        """After the first try, marks the exercise as solved or moves it to the back of the queue."""
        if self._is_first_try and grade == "good":
            exercises.solve(self.services.browser, self._key, self._exercise)
        elif self._is_first_try:
            exercises.put_last(self.services.browser, self._key)
        self._is_first_try = False
