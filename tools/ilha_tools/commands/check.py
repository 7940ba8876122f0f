"""`ilha check BOX`"""

import argparse

from ilha.text import Translator
from ilha_tools import reading, terminal
from ilha_tools.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    """Add `ilha check` and its options."""
    parser = subparsers.add_parser(
        "check",
        help="list a box's faults",
        description="List a box's faults and exit with 1, or say which tables it changes and exit with 0.",
    )
    parser.add_argument("box", metavar="BOX", help="a TOML file of component values")
    reading.add_encoding(parser)
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    """Check a box file, and say which tables it changes."""
    box = reading.load_box(arguments.box, arguments.lang, arguments.encoding)
    if arguments.json:
        terminal.print_json({"ok": True, "game": box.game, "box": terminal.box_facts(box)})
        return
    translator = Translator(arguments.lang, box.game)
    print(translator.say("cli.box-is-good", path=arguments.box, title=translator.say("title")))
    difference = "cli.changed" if box.changed else "cli.unchanged"
    print(translator.say(difference, name=box.name, tables=translator.join(box.changed)))
