"""`ilha check BOX`"""

import argparse

from ilha.text import Speaker
from ilha_tools import reading, terminal
from ilha_tools.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "check",
        help="list a box's faults",
        description="List a box's faults and exit with 1, or say which tables it changes and exit with 0.",
    )
    parser.add_argument("box", metavar="BOX", help="a TOML file of component values")
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    box = reading.load_box(arguments.box, arguments.lang)
    if arguments.json:
        terminal.print_json({"ok": True, "game": box.game, "box": terminal.box_facts(box)})
        return
    speaker = Speaker(arguments.lang, box.game)
    print(speaker.say("cli.box-is-good", path=arguments.box, title=speaker.say("title")))
    difference = "cli.changed" if box.changed else "cli.unchanged"
    print(speaker.say(difference, name=box.name, tables=speaker.join(box.changed)))
