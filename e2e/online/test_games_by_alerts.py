"""Games over days: every page is closed between its turns, and is opened only by its alert's link.

The suite plays the end of one game. With `--full` it plays all of both, which takes a page load a turn.
"""

import pytest

import ilha
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ntfy_servers import alerts_at
from rooms import CLICK_EACH, NAMES, Party, Phones, game_at, short_game
from run_length import short_or_full


def play_and_close(page, seat):
    """Plays while that seat must decide, and closes the page once it says "Sent". Returns the game."""
    novice = ilha.bot("novice", seed=seat)
    page.wait_for_selector(f'#table[data-decider="here {seat}"]', state="attached")
    while (game := game_at(page)).player == seat:
        page.evaluate(CLICK_EACH, [str(novice.choose(game))])
        page.wait_for_selector(f'#table:not([data-decision="{len(game.moves)}"])', state="attached")
    close_once_sent(page)
    return game


def close_once_sent(page):
    page.wait_for_selector('#room[data-delivery="sent"]', state="attached")
    page.close()


@pytest.mark.parametrize("name", short_or_full(["formosa-tea"], GAMES))
def test_three_closed_phones_finish_a_game_by_following_only_the_alerts(devices, site, name):
    phones = Phones(devices)
    start = short_game(name, last_decisions=5)
    start.tags = Tags(orders=(frozenset(start.setup.rules.suggested_orders),) * len(NAMES))
    party = Party([phones.open(site.url) for _ in NAMES], start)
    contexts, topics, counts = [page.context for page in party.pages], [], [0] * len(NAMES)
    game = game_at(party.pages[0])
    for page in party.pages:
        page.dispatch_event("[data-alerts]", "click")
        topics.append(page.get_attribute("[data-alert-topic]", "data-alert-topic"))
        page.keyboard.press("Escape")
        page.wait_for_selector('#room[data-delivery="sent"]', state="attached")
    for seat, page in enumerate(party.pages):
        if seat != game.player:
            close_once_sent(page)
    game = play_and_close(party.pages[game.player], game.player)
    while (seat := game.player) is not None:
        counts[seat] += 1
        alerts = alerts_at(topics[seat], counts[seat])
        assert [len(alerts_at(topic)) for topic in topics] == counts, game
        game = play_and_close(phones.open(alerts[-1]["click"], contexts[seat]), seat)
        print(game, "and", sum(counts), "alerts", flush=True)
    assert sum(counts)
    for context in contexts[: short_or_full(1, None)]:
        page = phones.open(party.link, context)
        page.wait_for_selector(f'#table[data-decision="{len(game.moves)}"]', state="attached")
        assert game_at(page).steps == game.steps
    for context in contexts:
        devices.give_back(context)
    assert not phones.faults
