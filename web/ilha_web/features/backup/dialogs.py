"""The dialogs that make a backup, and that import a file."""

from collections.abc import Iterator
from functools import partial
from typing import assert_never

from ilha_web.features.backup.file_format import (
    FILE_NAME,
    KIND,
    LARGEST_FILE,
    MOST_GAMES,
    BadFileError,
    Contents,
    read_text,
    write_backup,
)
from ilha_web.features.backup.importer import Importer
from ilha_web.platform.wire import Command
from ilha_web.ui.commands import Close
from ilha_web.ui.encoding import FileReader, open_file
from ilha_web.ui.feature_commands import ImportFile, ImportText, OpenBackup
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome, Services
from ilha_web.ui.widgets import bullets, button, icon

# The work between two paints, in the unit of `Importer.steps`. It is a few whole games.
_SLICE = 1500


class DownloadBackup(Command):
    """Downloads the backup as a file."""


class ShareBackup(Command):
    """Opens the share sheet with the backup."""


class CopyBackup(Command):
    """Copies the backup to the clipboard."""


class ImportAs(Command):
    """The answer to whether the backup is the user's own."""

    is_own: bool


class ImportMore(Command):
    """Sent by a timer, to do the next slice of an import."""


BackupCommand = DownloadBackup | ShareBackup | CopyBackup


class Backup(Dialog[BackupCommand]):
    """The dialog that saves a backup.

    It can also share or copy it, since an in-app browser may silently drop a download.
    """

    name = "backup"
    commands = BackupCommand

    def handle(self, command: BackupCommand) -> Outcome:
        """Writes the backup, and downloads, shares or copies it."""
        browser = self.services.browser
        text = write_backup(browser)
        match command:
            case DownloadBackup():
                browser.download(FILE_NAME, text)
            case ShareBackup():
                browser.share_file(f"{FILE_NAME}.txt", text)  # share sheets refuse .json
            case CopyBackup():
                browser.copy(text)
            case _:
                assert_never(command)
        return None

    def body(self) -> Child:
        """A button for each way to save the backup."""
        t = self.t
        return [
            h("p", t.say("backup.what")),
            h(
                ".row",
                button(DownloadBackup(), icon("download"), t.say("backup.download"), also="primary"),
                self.services.facts.can_share and button(ShareBackup(), icon("share"), t.say("share.sheet")),
                button(CopyBackup(), icon("copy"), t.say("share.copy")),
            ),
            h("p.small", t.say("backup.in-app")),
        ]


def open_dialog(services: Services, command: OpenBackup | ImportFile | ImportText) -> Outcome:
    """The dialog for one of this feature's commands."""
    match command:
        case OpenBackup():
            return Backup(services)
        case ImportFile(name, base64):
            return import_file(services, name, base64)
        case ImportText(text):
            return import_text(services, text)


def import_file(services: Services, name: str, base64: str) -> Outcome:
    """Starts to import a file. Any other text than a backup gives only its links, which are ASCII."""
    too_large = _refusal(services, "saves.file-too-large")
    reader = FileReader(LARGEST_FILE, too_large, partial(import_text, services), lambda text: KIND in text)
    return open_file(services, name, base64, reader)


def import_text(services: Services, text: str) -> Outcome:
    """Starts to import a backup, or a text with links."""
    dialog = Import(services, text)
    return dialog if dialog.advance() else None


def _refusal(services: Services, key: str) -> str:
    most = f"{MOST_GAMES:,}" if key == "saves.file-too-many" else LARGEST_FILE // 1_000_000
    return translator_for(services.language).say(key, most=most)


class Import(Dialog[ImportAs | ImportMore]):
    """Reads a text, asks whose backup it is, and takes it in. It works in slices, between paints."""

    name = "import"
    commands = ImportAs | ImportMore

    def __init__(self, services: Services, text: str) -> None:
        super().__init__(services)
        self._contents: Contents | None = None
        self._importer: Importer | None = None
        self._work: Iterator[int] | None = self._read(text)  # None while it asks, and once it has finished

    def heading(self) -> str:
        return self.t.say("import.title" if self._importer or self._work else "import.is-own")

    def handle(self, command: ImportAs | ImportMore) -> Outcome:
        if isinstance(command, ImportAs) and self._contents and not self._importer:
            self._work = self._import(self._contents, command.is_own)
        return None if self.advance() else Close()

    def advance(self) -> bool:
        """Does one slice of the work. Returns False, and tells why, if the text is refused."""
        spent = 0
        try:
            for work in self._work or ():
                if (spent := spent + work) >= _SLICE:
                    self.services.browser.later(ImportMore().wire(), 0)
                    return True
        except BadFileError as error:
            self.services.notices.tell(Notice("import", _refusal(self.services, error.args[0])))
            return False
        self._work = None
        return True

    def leave(self) -> None:
        if self._importer and self._work:
            self.services.store.refresh()
            self.services.notices.tell(Notice("import", self._report(self._importer)))

    def body(self) -> Child:
        """The progress, the question of whose backup it is, or the final report."""
        t, importer = self.t, self._importer
        if self._work:
            count = len(importer.contents.games) if importer else 0
            if not importer or not count:
                return [h("p", t.say("import.reading")), h("progress", aria_label=t.say("import.reading"))]
            words = t.say("import.progress", done=importer.done, count=count)
            return [h("p", words), h("progress", max=count, value=importer.done, aria_label=words)]
        if importer is None:
            yes = button(ImportAs(True), t.say("import.own"), also="primary")
            return [
                h("p", t.say("import.why-ask")),
                h(".choices", yes, button(ImportAs(False), t.say("import.not-own"))),
            ]
        named = [
            t.say("import.game", number=number, title=title, reason=refusal.say(t.language))
            if title
            else t.say("import.untitled-game", number=number, reason=refusal.say(t.language))
            for number, title, refusal in importer.left_out
        ]
        return [
            h("p", self._report(importer), id="imported"),
            bool(named) and bullets(named, "left-out"),
            h(".row", button(Close(), t.say("app.done"), also="primary")),
        ]

    def _read(self, text: str) -> Iterator[int]:
        self._contents = contents = yield from read_text(text)
        if not contents.is_personal:
            yield from self._import(contents, is_own=False)

    def _import(self, contents: Contents, is_own: bool) -> Iterator[int]:
        self._importer = importer = Importer(self.services.store, contents, is_own)
        yield from importer.steps()
        self.services.browser.announce(self._report(importer))

    def _report(self, importer: Importer) -> str:
        t, contents = self.t, importer.contents
        games = t.say("saves.imported", added=len(importer.added), known=len(importer.found - importer.added))
        counts = {
            f"import.{kind}": count for kind, count in sorted(importer.counts.items(), key=_other_last)
        } | {
            "saves.refused": importer.refused,
            "import.not-reached": len(contents.games) - importer.done,
        }
        return t.sentences(
            [
                t.say(f"import.was-{contents.kind}"),
                games if contents.games or not importer.counts else "",
                *(t.say(key, count=count) for key, count in counts.items() if count),
                t.say("import.not-personal") if not importer.is_own and contents.is_personal else "",
                t.say(f"saves.{importer.write_error}") if importer.write_error else "",
            ]
        )


def _other_last(count: tuple[str, int]) -> tuple[bool, str]:
    return count[0].startswith("other"), count[0]
