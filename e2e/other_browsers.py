"""A smoke test in Firefox and WebKit. It is outside CI: run `pytest e2e/other_browsers.py`.

It needs the `bench` extra, Firefox with geckodriver, and WebKitGTK with its driver and a display.
"""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import ilha
from hosting import UnreliableServer
from ilha.core.tags import Tags
from ilha.registry import GAMES

PATIENCE = 120  # seconds


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1366, 900)
        yield driver


def wait_for(driver, selector):
    return WebDriverWait(driver, PATIENCE).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def click(driver, control):
    """It waits first, since the page refuses a tap on what no frame has shown, and half of a double tap."""
    driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0], 500))")
    control.click()


def move_and_get_a_reply(driver, url, name):
    game = ilha.new_game(name, seed=1)
    game.tags = Tags(bots=("", "regular"))
    driver.get("about:blank")
    driver.get(f"{url}#{game.code()}")
    while 1 not in (moment.seat for moment in game.history()):
        click(driver, wait_for(driver, '[data-decider="here 0"] #board .legal'))
        for option in driver.find_elements(By.CSS_SELECTOR, "#sheet .legal")[:1]:
            click(driver, option)
        wait_for(driver, f'[data-decider="here 0"]:not([data-decision="{len(game.moves)}"])')
        game = ilha.load(driver.execute_script("return location.href"))
        if not driver.find_elements(By.CSS_SELECTOR, "#board .legal"):
            break
    history, bot = game.history(), ilha.bot("regular", seed=1)
    replies = [number for number, moment in enumerate(history) if moment.seat == 1]
    assert replies
    assert history[replies[0]].move == bot.choose(game.after(replies[0] - 1))


def test_a_link_a_move_and_a_reply_online_and_offline(driver, site_dir):
    online, offline = GAMES
    with UnreliableServer(site_dir).running() as server:
        move_and_get_a_reply(driver, server.url, online)
        driver.get(server.url)
        wait_for(driver, '[data-offline="ready"]')
        server.down = True
        move_and_get_a_reply(driver, server.url, offline)


def test_the_single_file(driver, site_dir):
    move_and_get_a_reply(driver, (site_dir / "ilha.html").as_uri(), next(iter(GAMES)))
