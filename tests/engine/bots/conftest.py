import pytest

from ilha.bots import bot


@pytest.fixture
def hasty_master(monkeypatch):
    """The same search with far fewer positions, so that whole games are quick."""
    monkeypatch.setattr(bot, "MASTER", bot.MASTER._replace(positions=20))
    monkeypatch.setattr(bot, "GRANDMASTER", bot.GRANDMASTER._replace(positions=30))
