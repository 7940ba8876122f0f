"""The board's own view of a game that has just been set up with the draft."""

import ilha
from ilha import Box, Game
from ilha.text import Speaker
from ilha_web.game_view import view_of
from ilha_web.markup import Html
from ilha_web.scene import Scene


class Preview:
    def __init__(self, box: Box) -> None:
        self.box = box  # the last that was playable
        self.players = 2
        self.seed = 0
        self.viewer = 0
        self._drawn: tuple[object, Html] = (None, Html())

    def game(self) -> Game:
        return ilha.new_game(self.box.game, self.players, seed=self.seed, box=self.box)

    def board(self, t: Speaker) -> Html:
        """Drawn again only when it has changed, since the page is painted at every key."""
        key = (self.box, self.players, self.seed, self.viewer, t.language)
        if key != self._drawn[0]:
            state = self.game().view()
            scene = Scene(t, state, state, self.viewer % self.players, waiting=t.say("editor.only-preview"))
            self._drawn = key, view_of(self.box.game).board(scene).html
        return self._drawn[1]
