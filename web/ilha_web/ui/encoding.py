"""Opens a file as text, and asks which way to read it if there is more than one."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import NamedTuple

from ilha_web.platform.wire import Command
from ilha_web.storage.decoding import Decoding, decodings
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome, Services
from ilha_web.ui.widgets import bullets, button


class ReadAs(Command):
    """Chooses the encoding in which to read the file."""

    encoding: str


class FileReader(NamedTuple):
    """What a screen does with one kind of file."""

    largest: int  # bytes
    too_large: str  # what to say of a larger one
    use: Callable[[str], Outcome]
    needs_exact_text: Callable[[str], bool] = bool  # If it does not, any decoding will do.


def open_file(services: Services, name: str, base64: str, reader: FileReader) -> Outcome:
    """Gives the file's text to the reader, after a question if need be, or else tells why it cannot."""
    t, data = translator_for(services.language), a2b_base64(base64)
    services.notices.dismiss("import")
    if len(data) > reader.largest:
        return _refuse(services, reader.too_large)
    try:
        found = decodings(data)
    except ImportError:
        return _refuse(services, t.say("encoding.unavailable"))
    if not found:
        return _refuse(services, t.say("encoding.none", path=name))
    if len(found) > 1 and reader.needs_exact_text(found[0].text):
        return WhichEncoding(services, name, reader.use, found)
    return reader.use(found[0].text)


def _refuse(services: Services, why: str) -> Outcome:
    services.notices.tell(Notice("import", why))
    return None


class WhichEncoding(Dialog[ReadAs]):
    """Shows a few lines of each way to read a file."""

    name = "encoding"
    commands = ReadAs

    def __init__(
        self, services: Services, file: str, use: Callable[[str], Outcome], choices: list[Decoding]
    ) -> None:
        super().__init__(services)
        self._file, self._use = file, use
        self._texts = dict(choices)
        self._samples = {choice.encoding: choice.sample() for choice in choices}

    def handle(self, command: ReadAs) -> Outcome:
        return self._use(self._texts[command.encoding]) or Close()

    def body(self) -> Child:
        return [h("p", self.t.say("encoding.why", path=self._file)), map(self._choice, self._samples)]

    def _choice(self, encoding: str) -> Child:
        t = self.t
        name = (
            t.say(f"encoding.{encoding}") if encoding.startswith("cp") else encoding.upper().replace("_", "-")
        )
        return h(
            "section.panel.prose",
            bullets(self._samples[encoding]),
            button(ReadAs(encoding), t.say("encoding.use", encoding=name)),
        )
