"""`ilha csv GAME TABLE [FILE]`"""

import argparse
import sys

import ilha
from ilha.boxes.check import changed_box
from ilha.boxes.faults import FaultyBox
from ilha.boxes.schema import unknown
from ilha.core.box import STANDARD
from ilha.registry import GAMES, rules_of
from ilha.text import Translator
from ilha_tools import ToolError, reading, terminal
from ilha_tools.commands import Subparsers
from ilha_web.features.editor.csv_columns import write_csv
from ilha_web.features.editor.csv_reading import read_csv
from ilha_web.features.editor.exporting import box_file
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import table_of
from ilha_web.storage.csv_cells import SheetError


def register(subparsers: Subparsers) -> None:
    """Add `ilha csv` and its options."""
    parser = subparsers.add_parser(
        "csv",
        help="write a box's table as CSV, or read one in",
        description="Print a box's table as CSV. Given a CSV file, print the box with that table, as TOML.",
    )
    parser.add_argument("game", metavar="GAME", choices=GAMES, help=" or ".join(GAMES))
    parser.add_argument("table", metavar="TABLE", help="such as merchants")
    parser.add_argument("file", metavar="FILE", nargs="?", help="a CSV file to read the table from")
    parser.add_argument("--box", default=STANDARD, help="a shipped box or a TOML file (default: standard)")
    reading.add_encoding(parser)
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    """Print a table as CSV, or the whole box with a table read from a CSV file."""
    t, name = Translator(arguments.lang, arguments.game), arguments.table
    box_encoding = None if arguments.file else arguments.encoding  # With two files, it is the table's.
    given = reading.box_named(arguments.game, arguments.box, arguments.lang, box_encoding)
    box = ilha.new_game(arguments.game, box=given).setup.box  # which refuses another game's
    if name not in box.tables:
        raise FaultyBox([unknown("TABLE", name, box.tables)])
    if arguments.file:
        cells = reading.file_text(arguments.file, arguments.lang, arguments.encoding)
        text = box_file(_with_table(t, Draft.of(box), name, cells))
    else:
        text = write_csv(t, Draft.of(box).table(name))
    if arguments.json:
        terminal.print_json({"ok": True, "game": box.game, "table": name, "text": text})
    else:
        sys.stdout.buffer.write(text.encode())  # in UTF-8, whatever the console's encoding


def _with_table(t: Translator, draft: Draft, name: str, cells: str) -> ilha.Box:
    try:
        draft, _, faults, skipped = read_csv(t, draft, name, cells)
    except SheetError as error:
        raise ToolError(str(error)) from None
    if faults:
        raise ToolError("\n".join(faults))
    if skipped:
        print(f"ilha: {t.say('sheet.skipped', headings=t.join(skipped))}", file=sys.stderr)
    tables = {table: table_of(draft.game, draft.table(table)) for table in draft.forms}
    return changed_box(rules_of(draft.game), draft.shipped, tables)
