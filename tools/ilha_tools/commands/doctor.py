"""`ilha doctor [--relay URL]`"""

import argparse

from ilha.text import Translator
from ilha_tools import ToolError, relay_option, terminal
from ilha_tools.commands import Subparsers

# A relay that passes the checks up to this one can carry a game.
_ENOUGH = "read"


def register(subparsers: Subparsers) -> None:
    """Add `ilha doctor` and its options."""
    parser = subparsers.add_parser("doctor", help="try each relay as a game would, and print what it accepts")
    relay_option.add_to(parser)
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Try the relays in turn. The status is 1 if none of them can carry a game."""
    try:
        from ilha_tools.relay_trial import try_relay
    except ImportError as error:
        raise ToolError('ilha doctor needs the extra "relay": pip install nostr-sdk websockets') from error

    t, relays = Translator(arguments.lang), []

    def show(line: str) -> None:
        if not arguments.json:
            print(line, flush=True)

    for url in dict.fromkeys(arguments.relay or relay_option.DEFAULTS):
        show(url)
        findings = []
        for finding in try_relay(url):
            findings.append(finding)
            outcome = t.say(f"doctor.{finding.failure or 'passed'}")
            line = t.say("doctor.line", check=t.say(f"doctor.{finding.check}"), outcome=outcome)
            show(f"  {line} ({finding.reason})" if finding.reason else f"  {line}")
        is_usable = any(one.check == _ENOUGH and not one.failure for one in findings)
        relays.append({"url": url, "usable": is_usable, "checks": [one._asdict() for one in findings]})

    usable = sum(bool(relay["usable"]) for relay in relays)
    verdict = t.say("doctor.verdict", count=usable, all=len(relays))
    show(verdict)
    if arguments.json:
        errors = {} if usable else {"errors": [{"kind": "failure", "message": verdict}]}
        terminal.print_json({"ok": bool(usable), "relays": relays, **errors})
    return int(not usable)
