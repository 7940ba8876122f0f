"""Where PyScript starts the page."""

from js import ilhaHost

from ilha_web.app import App


def start() -> None:
    App(ilhaHost.dom).start()
