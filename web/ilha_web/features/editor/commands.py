"""What can be asked in the editor. A path is a table's name and the places inside it, with dots between."""

from typing import Literal

from ilha_web.platform.wire import Command


class EditGame(Command):
    game: str


class EditDraft(Command):
    slot: str


class NewDraft(Command):
    pass


class DeleteDraft(Command):
    pass


class ImportBox(Command):
    name: str = ""
    base64: str = ""


class ExportBox(Command):
    pass


class TitleDraft(Command):
    title: str


class Extend(Command):
    box: str


class SetText(Command):
    path: str
    text: str


class SetOwnName(Command):
    path: str
    name: str


class SetFlag(Command):
    path: str
    is_set: bool


class SetWord(Command):
    path: str
    word: str


class SetAmount(Command):
    path: str
    number: str


class AddEntry(Command):
    path: str


class RemoveEntry(Command):
    path: str


class MoveEntry(Command):
    path: str
    way: Literal["earlier", "later"]


class ResetTable(Command):
    table: str


class OpenTable(Command):
    table: str


class FindFault(Command):
    pass


class ToggleBoard(Command):
    pass


class PreviewPlayers(Command):
    count: int


class Shuffle(Command):
    pass


class TypingPaused(Command):
    pass


class UseBox(Command):
    use: Literal["rules", "differences", "play", "trial", "link"]


class ForgetStrays(Command):
    table: str


class TickTable(Command):
    table: str
    is_checked: bool


class OpenSpreadsheet(Command):
    table: str


class Arrange(Command):
    pass


class PreviewStage(Command):
    stage: Literal["start", "middle"]
