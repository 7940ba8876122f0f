"""Finds or installs what the browser tests need: a Chromium, and a font for Chinese."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from ilha_tools import ToolError
from ilha_tools.system_packages import apt_install, as_root

SYSTEM_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium(playwright: Playwright) -> str | None:
    """The path of a Chromium: the one in ILHA_CHROMIUM, else Playwright's own, else the system's."""
    if chosen := os.environ.get("ILHA_CHROMIUM"):
        return shutil.which(chosen)
    if Path(own := playwright.chromium.executable_path).is_file():
        return own
    return next(filter(None, map(shutil.which, SYSTEM_BROWSERS)), None)


def launch_for_tests(playwright: Playwright, flags: Sequence[str] = ()) -> Browser:
    """Launch Chromium's headless shell if there is one, since it takes a tenth less CPU than the browser."""
    path = find_chromium(playwright)
    if path == playwright.chromium.executable_path:
        path = None  # Playwright then takes its own shell.
    elif "ILHA_CHROMIUM" not in os.environ:
        path = shutil.which("chromium-headless-shell") or path
    return playwright.chromium.launch(executable_path=path, args=flags)


def ensure_chromium() -> None:
    """Install a Chromium unless one is found: Playwright's own, or else the system's."""
    if not _found():
        print("Installing Chromium", flush=True)
        if _playwright("install", "chromium"):
            as_root([sys.executable, "-m", "playwright", "install-deps", "chromium"])
        else:
            print("Playwright's own Chromium cannot be had; trying the system's", flush=True)
            apt_install("chromium")
            apt_install("chromium-headless-shell")  # Only newer systems have it.
    if not _found():
        raise ToolError("no Chromium could be found or installed; install one, or name it in ILHA_CHROMIUM")


def ensure_chinese_font() -> None:
    """Install a Chinese font on Linux if there is none. macOS and Windows come with one."""
    if sys.platform == "linux" and not _has_chinese_font():
        print("Installing a Chinese font", flush=True)
        if not apt_install("fontconfig", "fonts-noto-cjk"):
            print("No Chinese font could be installed: tests of Chinese layout may fail", file=sys.stderr)


def _found() -> bool:
    with sync_playwright() as playwright:
        try:
            launch_for_tests(playwright).close()
        except Error:
            return False
        return find_chromium(playwright) is not None


def _has_chinese_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh-tw"]).strip())


def _playwright(*arguments: str) -> bool:
    return subprocess.call([sys.executable, "-m", "playwright", *arguments]) == 0
