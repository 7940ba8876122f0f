"""What can be asked in the editor. A path is a table's name and the places inside it, with dots between."""

from typing import Literal

from ilha_web.platform.wire import Command


class EditGame(Command):
    """Switches to another game's drafts."""

    game: str


class EditDraft(Command):
    """Opens another draft."""

    slot: str


class NewDraft(Command):
    """Starts a draft from the standard box."""


class DeleteDraft(Command):
    """Moves the open draft to the bin."""


class ImportBox(Command):
    """Opens a box file as a draft."""

    name: str = ""
    base64: str = ""


class ExportBox(Command):
    """Downloads the draft as a box file."""


class TitleDraft(Command):
    """Sets the draft's title."""

    title: str


class Extend(Command):
    """Chooses the shipped box that the draft starts from."""

    box: str


class SetText(Command):
    """Sets a field's text."""

    path: str
    text: str


class SetOwnName(Command):
    """Sets a name field to a name that the user typed."""

    path: str
    name: str


class SetFlag(Command):
    """Sets a yes-or-no field."""

    path: str
    is_set: bool


class SetWord(Command):
    """Chooses a field's word, and keeps any number after it."""

    path: str
    word: str


class SetAmount(Command):
    """Sets the number after a field's word."""

    path: str
    number: str


class AddEntry(Command):
    """Adds a blank item to a list."""

    path: str


class RemoveEntry(Command):
    """Removes an item from its list."""

    path: str


class MoveEntry(Command):
    """Moves an item one place along its list."""

    path: str
    way: Literal["earlier", "later"]


class ResetTable(Command):
    """Gives a table its shipped values again."""

    table: str


class OpenTable(Command):
    """Expands or collapses a table."""

    table: str


class FindFault(Command):
    """Moves the focus to the first fault."""


class ToggleBoard(Command):
    """Switches a narrow screen between the form and the preview."""


class PreviewPlayers(Command):
    """Sets the preview's number of players."""

    count: int


class Shuffle(Command):
    """Deals the preview again."""


class TypingPaused(Command):
    """Sent by a timer after the last key press, to update the preview."""


class UseBox(Command):
    """Does something that needs a playable box, or else points to the first fault."""

    use: Literal["rules", "differences", "play", "trial", "link"]


class ForgetUnknownFields(Command):
    """Dismisses the list of a table's imported values that have no field."""

    table: str


class TickTable(Command):
    """Marks a table as checked against a printed copy, or not."""

    table: str
    is_checked: bool


class OpenSpreadsheet(Command):
    """Shows the dialog that imports and exports a table as a spreadsheet."""

    table: str


class Arrange(Command):
    """Shows or hides the buttons that move and remove cards."""


class PreviewStage(Command):
    """Chooses whether the preview shows a game's start or its middle."""

    stage: Literal["start", "middle"]
