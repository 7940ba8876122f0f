"""Three phones, and two real relays on loopback."""

import json
import random

from playwright.sync_api import expect

import ilha
from hosting import address, wait_until_live
from playing import PHONE, open_game, played, press
from run_length import short_or_full

NAMES = ("Ana", "<b>阿明</b>", "Chloé")

# `skew` sets the phone's clock wrong. `haste` shortens only the second between two events, for whole games.
CLOCKS = """
globalThis.skew = 0;
globalThis.haste = 1;
const [wall, steady, timer] = [Date.now, performance.now.bind(performance), setTimeout];
let [last, sum] = [0, 0];
Date.now = () => wall() + skew;
performance.now = () => (sum += haste * (-last + (last = steady())));
// The tap guard compares a tap's time with `performance.now`, so the two must move together.
const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() { return stamp.call(this) + Math.round(sum - last); },
});
globalThis.setTimeout = (task, wait, ...rest) =>
  timer(task, String(rest[0]).startsWith("send-due") ? wait / haste : wait, ...rest);
"""
# Notes each call, and lets the browser's own function answer it.
ALERTS = """() => {
  globalThis.alerts = [];
  for (const name of ["setAppBadge", "vibrate"]) {
    const real = navigator[name].bind(navigator);
    navigator[name] = (value) => (alerts.push([name, value]), real(value));
  }
}"""
FORGET_REFUSALS = """() => {
  for (const key of Object.keys(localStorage)) if (key.endsWith("relay-rests")) localStorage.removeItem(key);
}"""
CLICK_EACH = """(moves) => {
  for (const move of moves) document.querySelector(`[data-move="${move}"]`).click();
}"""
# As any holder of the invitation could. A message is encrypted first; anything else goes as it is.
PUBLISH = """async ([url, topic, secret, items]) => {
  const nostr = (await ilhaHost.module("nostr.js")).default;
  const relay = await nostr.Relay.connect(url);
  for (const [number, { message, content }] of items.entries()) {
    const template = {
      kind: 31742,
      created_at: Math.floor(Date.now() / 1000),
      tags: [["z", topic], ["d", `${number}`]],
      content: content ?? nostr.nip44.encrypt(message, nostr.utils.hexToBytes(secret)),
    };
    await relay.publish(nostr.finalizeEvent(template, nostr.generateSecretKey()));
  }
  relay.close();
}"""


def game_at(page):
    return ilha.load(address(page))


def short_game(name, last_decisions):
    """A game for the three phones, in its short box if it has one. With `--full` all of it is left."""
    game = played(name, len(NAMES), box="short" if name == "formosa-tea" else "standard")
    return game.after(short_or_full(len(game.moves) - last_decisions, 0))


def sent_events(frames):
    return [json.loads(frame)[1] for frame in frames if frame.startswith('["EVENT"')]


class Phones(list):
    """Each page has `sockets`, `sent` and `asked`: where it has connected, its frames, and its requests."""

    def __init__(self, devices):
        self.devices, self.faults = devices, []

    def close(self, page):
        """Closes all of that phone's pages, and empties its storage."""
        self.devices.give_back(page.context)

    def open(self, url, context=None):
        page = (context or self.devices.take(touch=True)).new_page()
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        page.emulate_media(reduced_motion="reduce")
        page.set_default_timeout(60_000)
        page.sockets, page.sent, page.asked = [], [], []
        page.add_init_script(CLOCKS)
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("request", lambda request: page.asked.append(request.url))
        page.on("websocket", lambda socket: page.sockets.append(socket.url))
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: page.sent.append(frame)))
        page.goto(url)
        wait_until_live(page)
        return page


class Party:
    """The pages of one room, by seat and then the watchers, and the game as it ought to stand."""

    def __init__(self, pages, game):
        self.pages, self.game, self._random = list(pages), game, random.Random(1)
        opener = pages[0]
        open_game(opener, game)
        opener.dispatch_event("[data-online]", "click")
        self.link = opener.get_attribute("[data-invitation]", "data-invitation")
        self.code = self.link.partition("#")[2]
        for seat, page in enumerate(pages):
            if seat:
                page.evaluate("code => { location.hash = code; }", self.code)
                press(page, "#joining #watch")
            is_free = seat < game.players and not game.tags.bot_at(seat)
            page.fill("dialog #own-name", NAMES[seat])
            if is_free:
                press(page, f'[data-take-seat="{seat}"]')
        people = game.players - sum(map(bool, game.tags.bots))
        for seat, page in enumerate(pages):
            expect(page.locator("#room .present")).to_have_count(people)
            if seat >= people:
                page.keyboard.press("Escape")
            expect(page.locator("dialog")).to_have_count(0)

    def turn(self, page=None):
        """Whoever must decide plays until somebody else must."""
        seat = self.game.player
        page = page or self.pages[seat]
        while self.game.player == seat:
            self.agree(page)
            game, moves = game_at(page), []
            count = len(game.moves)
            while game.player == seat and not game.has_drawn_since(count):
                moves.append(str(self._random.choice(game.legal_moves())))
                game.play(moves[-1])
            page.evaluate(CLICK_EACH, moves)
            page.wait_for_selector(f'#table[data-decision="{len(game.moves)}"]', state="attached")
            self.game = game_at(page)  # The page has made its own draws.
        return page

    def turns(self, count):
        for _ in range(count):
            self.turn()

    def agree(self, *pages):
        for page in pages or self.pages:
            page.wait_for_selector(f'#table[data-decision="{len(self.game.moves)}"]', state="attached")
            assert game_at(page).steps == self.game.steps
