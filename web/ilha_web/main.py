"""Where PyScript starts the page."""

import gc

from ilha_web.app import App
from js import ilhaHost


def start() -> None:
    App(ilhaHost.dom).start()
    # js/boot.js held the collector back. What has been loaded stays for good, so it need never be searched.
    gc.freeze()
    gc.enable()
