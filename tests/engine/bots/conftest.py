import pytest

from ilha.bots import bot
from ilha.bots.search import Effort


@pytest.fixture
def hasty_master(monkeypatch):
    """The same search with far fewer positions, so that whole games are quick."""
    efforts = {"master": Effort(20, 2), "grandmaster": Effort(30, 3)}
    monkeypatch.setattr(bot, "effort_of", lambda level, game: efforts.get(level, Effort(0, 2)))
