"""Leaving a room or an invitation for a while, to learn the game or to free some storage."""

from ilha_web.features.online import WayBack
from ilha_web.features.online.connection import Connection
from ilha_web.features.online.connection_manager import connection_manager
from ilha_web.storage.journey import Progress
from ilha_web.ui import routes
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Services

_TOPIC = "way-back"


class Detour(WayBack):
    """Offers the way back when the room wants this device's player."""

    def __init__(self, services: Services, invitation: str, connection: Connection | None) -> None:
        super().__init__(services)
        self.route = routes.Open(invitation)
        self.connection = connection
        self._was_called = self._is_called

    @property
    def _is_called(self) -> bool:
        room = self.connection.room if self.connection else None
        return room is not None and room.is_awaited and not any(seat.is_free for seat in room.state.seats)

    def before_render(self) -> None:
        was_called, self._was_called = self._was_called, self._is_called
        if self._was_called and not was_called:
            self.tell(self.t.say("online.called-back"))

    def tell(self, words: str) -> None:
        """Shows the words with a button that leads back."""
        offer = (self.t.say("online.return"), self.route)
        self.services.notices.tell(Notice(_TOPIC, words, offer, outlasts_screen=True))


def begin_detour(services: Services, invitation: str, connection: Connection | None = None) -> Detour:
    """Remembers the way back. A connection stays open meanwhile."""
    end_detour(services)
    services.background.append(detour := Detour(services, invitation, connection))
    if connection:
        connection_manager(services).on_detour = connection
    return detour


def go_and_learn(
    services: Services, game: str, words: str, invitation: str, connection: Connection | None = None
) -> routes.Route:
    """The route to the game's first chapter. Its bar and its ending lead back, so the words need not stay."""
    begin_detour(services, invitation, connection)
    services.notices.tell_briefly(words, outlasts_screen=True)
    Progress(services.store.storage, game).keep_way_back(invitation)
    return routes.Learn(game)


def end_detour(services: Services) -> None:
    """Forgets the way back, since the player has returned or has gone to another room."""
    for detour in [part for part in services.background if isinstance(part, Detour)]:
        services.background.remove(detour)
        services.notices.dismiss(_TOPIC)
        if detour.connection:
            connection_manager(services).on_detour = None
