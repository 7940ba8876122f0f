"""Draws the pictures in the README and the players' guide, from the root of a checkout.

python -m ilha_tools.screenshots [NAME ...]

It needs the extra `dev`. The site that it builds can reach only a relay on loopback.
"""

import argparse
import io
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

import ilha
from ilha.core.tags import Tags
from ilha_tools import ToolError
from ilha_tools.chromium import find_chromium
from ilha_tools.relay import LocalRelay
from ilha_tools.site import SiteServer, build_site

FOLDER = Path("docs/images")
PHONE, LAPTOP = (390, 664), (1180, 664)
DENSITY = 1.25
GAP, CORNER = 24, 20  # In the picture's pixels.
SETTLE_MS = 1500  # For sprites to be drawn, and for fonts and portraits to arrive.
TIMEOUT_MS = 180_000
JUNGLE, TEA = "jungle-rumble", "formosa-tea"


class Camera:
    """Opens the site as new devices would, and keeps the screens that it is told to."""

    def __init__(self, browser: Browser, url: str) -> None:
        self._browser, self._url = browser, url
        self.screens: list[Image.Image] = []

    def open(self, address: str, size: tuple[int, int] = PHONE, locale: str = "en-US") -> Page:
        """A live page at the address that follows the #, with storage of its own."""
        page = self._browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=DENSITY,
            locale=locale,
            has_touch=size == PHONE,
            reduced_motion="reduce",
            service_workers="block",
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.goto(f"{self._url}#{address}")
        page.wait_for_selector("html[data-ready]", state="attached")
        page.evaluate("ilhaHost.whole")
        return page

    def keep(self, page: Page, selector: str) -> None:
        """Keep the page's screen, once the selector shows."""
        page.wait_for_selector(selector)
        page.wait_for_timeout(SETTLE_MS)
        page.evaluate("document.activeElement.blur()")  # so that no focus ring shows
        self.screens.append(Image.open(io.BytesIO(page.screenshot())))

    def picture(self) -> Image.Image:
        """The screens side by side, with rounded corners."""
        width = sum(screen.width + GAP for screen in self.screens) - GAP
        picture, left = Image.new("RGBA", (width, self.screens[0].height)), 0
        for screen in self.screens:
            outline = (0, 0, screen.width - 1, screen.height - 1)
            mask = Image.new("L", screen.size)
            ImageDraw.Draw(mask).rounded_rectangle(outline, CORNER, fill=255)
            ImageDraw.Draw(screen).rounded_rectangle(outline, CORNER, outline="gray", width=2)
            picture.paste(screen, (left, 0), mask)
            left += screen.width + GAP
        return picture


def mid_game(name: str, players: int, round_: int, move: str, with_bots: bool = True) -> str:
    """The code of a game played by regulars, until the first seat can make that move in that round."""
    game, bot = ilha.new_game(name, players, seed=3), ilha.bot("regular", seed=3)
    while not (
        game.player == 0
        and game.view().round >= round_
        and any(str(legal).startswith(move) for legal in game.legal_moves())
    ):
        game.play(bot.choose(game))
    rivals = ("", "regular", "novice", "master")[:players]
    game.tags = Tags(bots=rivals) if with_bots else Tags(names=("Ana", "Ming", "Chloé", "Ben")[:players])
    return game.code()


def go(page: Page, address: str) -> None:
    page.evaluate("address => { location.hash = address }", address)


def cover(camera: Camera) -> None:
    camera.keep(camera.open("", locale="zh-TW"), "#home")
    camera.keep(camera.open(mid_game(TEA, 3, 3, "export"), LAPTOP), "#table")
    camera.keep(camera.open(mid_game(JUNGLE, 3, 6, "take")), "#table")


def starting(camera: Camera) -> None:
    page = camera.open("")
    camera.keep(page, "#home")
    go(page, f"/setup/{TEA}")
    camera.keep(page, "#sitter-1")
    camera.keep(camera.open(f"/journey/{JUNGLE}"), "main")


def tables(camera: Camera) -> None:
    camera.keep(camera.open(mid_game(JUNGLE, 2, 7, "river")), "#table")
    camera.keep(camera.open(mid_game(TEA, 2, 3, "export")), "#table")


def hints(camera: Camera) -> None:
    page = camera.open(mid_game(TEA, 2, 2, "harvest"))
    page.dispatch_event("#hint", "click")
    camera.keep(page, "#hints .why")
    game = ilha.new_game(JUNGLE, 2)
    while not game.is_over:
        game.play(ilha.bot("novice", seed=1).choose(game))
    game.tags = Tags(bots=("", "novice"))
    camera.keep(camera.open(f"{game.code()}/review"), "dialog svg :is(polyline, circle)")


def online(camera: Camera) -> None:
    host = camera.open(mid_game(TEA, 3, 1, "harvest", with_bots=False))
    host.dispatch_event("[data-online]", "click")
    invitation = host.get_attribute("[data-invitation]", "data-invitation") or ""
    host.dispatch_event('[data-take-seat="0"]', "click")
    camera.keep(host, "#room .present")
    camera.keep(camera.open(invitation.partition("#")[2]), "#joining")


def real_table(camera: Camera) -> None:
    page = camera.open(f"/rules/{TEA}")
    camera.keep(page, "main")
    go(page, f"/score-pad/{JUNGLE}")
    camera.keep(page, "#pad")


PICTURES: dict[str, Callable[[Camera], None]] = {
    take.__name__.replace("_", "-"): take for take in (cover, starting, tables, hints, online, real_table)
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(
        "python -m ilha_tools.screenshots", description="Draw the docs' pictures."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(PICTURES)}; default all")
    names = parser.parse_args(arguments).names or [*PICTURES]
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"there is no picture named {unknown[0]}")
    if not FOLDER.is_dir():
        parser.error("run this from the root of a checkout")
    with tempfile.TemporaryDirectory(prefix="ilha-") as site, LocalRelay() as relay:
        build_site(Path(site), single_file=False, relays=[relay.url])
        with SiteServer(Path(site)).running() as server, sync_playwright() as playwright:
            if not (chromium := find_chromium(playwright)):
                raise ToolError("no Chromium was found; `python build.py test` installs one")
            for name in names:
                with playwright.chromium.launch(executable_path=chromium) as browser:
                    PICTURES[name](camera := Camera(browser, server.url))
                camera.picture().save(path := FOLDER / f"{name}.webp", quality=75)
                print(f"{path}  {path.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        raise SystemExit(f"ilha: {error}") from error
