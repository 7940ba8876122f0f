"""What is known of this copy of the page, and of the browser that it runs in."""

import json
from typing import Any, Literal

from ilha.text import Translator
from ilha_web.platform.signals import OfflineState

# Without it LINE opens links in a browser of its own, which has none of the saved games.
_OWN_BROWSER = "?openExternalBrowser=1"

LONGEST_SAFE_LINK = 2000  # Some chat apps and mail programs cut longer links.


class Facts:
    """The build's details, and the browser's abilities and state."""

    def __init__(self, text: str) -> None:
        facts = json.loads(text)
        self.build: dict[str, Any] = facts["build"]
        self.language: str = facts["language"]
        self.can_share: bool = facts["canShare"]
        # Whether this browser keeps its storage apart from the one that its owner may usually play in.
        self.separate_storage: Literal["", "app", "safari"] = facts.get("separateStorage", "")
        self.site: str = self.build["publicUrl"] if self.build["single"] else facts["pageUrl"]
        # These arrive later, as signals.
        self.offline: OfflineState = "unavailable"
        self.storage_lasts: bool | None = None
        self.can_install = False
        self.is_connected = True

    @property
    def release(self) -> str:
        version, commit = self.build["version"], self.build["commit"]
        return f"{version} ({commit})" if commit else str(version)

    def link_to(self, address: str, about: Translator | None = None) -> str:
        """The link to share for an address.

        A single file that knows of no public site gives the bare address. With `about`, the link goes by a
        static page for that game and language, from which a chat app takes its preview.
        """
        is_previewed = about is not None and self.build["publicUrl"].endswith("/")
        site = self.page_of(about, "open.html") if about and is_previewed else self.site
        return f"{site}{_OWN_BROWSER}#{address}" if site else address

    def page_of(self, t: Translator, name: str) -> str:
        """One of the small static pages beside the app."""
        return f"{self.site.rpartition('/')[0]}/{t.language}/{t.game}/{name}"
