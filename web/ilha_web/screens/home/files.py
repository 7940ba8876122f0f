"""The dialogs that make a backup, and that import a file."""

from typing import assert_never

from ilha_web.library.backup import FILE_NAME, Contents, write_backup
from ilha_web.library.importer import Importer, is_personal
from ilha_web.platform.wire import Command
from ilha_web.screens.parts import Dialog, Outcome, Services
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.widgets import bullets, button, icon

_GAMES_A_SLICE = 25
_NAMED = 50  # of the games that were left out


class DownloadBackup(Command):
    pass


class ShareBackup(Command):
    pass


class CopyBackup(Command):
    pass


class ImportAs(Command):
    is_own: bool


class ImportMore(Command):
    pass


BackupCommand = DownloadBackup | ShareBackup | CopyBackup


class Backup(Dialog[BackupCommand]):
    """An in-app browser may drop a download without a word, so there are two other ways."""

    name = "backup"
    commands = BackupCommand

    def handle(self, command: BackupCommand) -> Outcome:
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


class Import(Dialog[ImportAs | ImportMore]):
    name = "import"
    commands = ImportAs | ImportMore

    def __init__(self, services: Services, contents: Contents) -> None:
        super().__init__(services)
        self._contents = contents
        self._importer: Importer | None = None
        if not is_personal(contents):
            self.handle(ImportAs(False))

    def heading(self) -> str:
        return self.t.say("import.title" if self._importer else "import.is-own")

    def handle(self, command: ImportAs | ImportMore) -> Outcome:
        if isinstance(command, ImportAs):
            self._importer = Importer(self.services.library, self._contents, command.is_own)
        if importer := self._importer:
            importer.advance(_GAMES_A_SLICE)
            if importer.is_finished:
                self.services.browser.announce(self._report(importer))
            else:
                self.services.browser.later(ImportMore().wire(), 0)
        return None

    def leave(self) -> None:
        if (importer := self._importer) and not importer.is_finished:
            self.services.notices.tell(Notice("import", self._report(importer)))

    def body(self) -> Child:
        t, importer = self.t, self._importer
        if importer is None:
            yes = button(ImportAs(True), t.say("import.own"), also="primary")
            return [
                h("p", t.say("import.why-ask")),
                h(".choices", yes, button(ImportAs(False), t.say("import.not-own"))),
            ]
        if not importer.is_finished:
            count = len(self._contents.games)
            words = t.say("import.progress", done=importer.done, count=count)
            return [h("p", words), h("progress", max=count, value=importer.done, aria_label=words)]
        named = [
            t.say("import.game", number=number, title=title, reason=refusal.say(t.language))
            if title
            else t.say("import.untitled-game", number=number, reason=refusal.say(t.language))
            for number, title, refusal in importer.left_out[:_NAMED]
        ]
        return [
            h("p", self._report(importer), id="imported"),
            bool(named) and bullets(named, "left-out"),
            h(".row", button(Close(), t.say("app.done"), also="primary")),
        ]

    def _report(self, importer: Importer) -> str:
        t, contents = self.t, self._contents
        counts = {
            "import.renamed": importer.renamed,
            "import.boxes": importer.boxes,
            "saves.refused": len(importer.left_out),
            "import.not-reached": len(contents.games) - importer.done,
        }
        return t.sentences(
            [
                t.say(f"import.was-{contents.kind}"),
                t.say("saves.imported", added=importer.added, known=importer.known),
                *(t.say(key, count=count) for key, count in counts.items() if count),
                t.say("import.not-personal") if not importer.is_own and is_personal(contents) else "",
                t.say(f"saves.{importer.trouble}") if importer.trouble else "",
            ]
        )
