"""A game's code as something to send."""

from collections.abc import Mapping
from typing import Any

# Without it LINE opens links in a browser of its own, which has none of the saved games.
_OWN_BROWSER = "?openExternalBrowser=1"


def link_to(code: str, facts: Mapping[str, Any]) -> str:
    """The bare code, from a single file that knows of no public site."""
    site = facts["build"]["publicUrl"] if facts["build"]["single"] else facts["pageUrl"]
    return f"{site}{_OWN_BROWSER}#{code}" if site else code


def release(facts: Mapping[str, Any]) -> str:
    build = facts["build"]
    return f"{build['version']} ({build['commit']})" if build["commit"] else str(build["version"])
