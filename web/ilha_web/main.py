"""Where PyScript starts the page."""

import gc

from js import ilhaHost

from ilha_web.app.app import App


def start() -> None:
    App(ilhaHost.dom).start()
    # js/boot.js held the collector back. What has been loaded stays for good, so it need never be searched.
    gc.freeze()
    gc.enable()
