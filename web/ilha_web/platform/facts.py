"""What is known of this copy of the page, and of the browser that it runs in."""

import json
from typing import Any

from ilha_web.platform.signals import OfflineState

# Without it LINE opens links in a browser of its own, which has none of the saved games.
_OWN_BROWSER = "?openExternalBrowser=1"


class Facts:
    def __init__(self, text: str) -> None:
        facts = json.loads(text)
        self.build: dict[str, Any] = facts["build"]
        self.language: str = facts["language"]
        self.can_share: bool = facts["canShare"]
        self.minutes_behind_utc: int = facts["minutesBehindUtc"]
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

    def link_to(self, address: str) -> str:
        """The bare address, from a single file that knows of no public site."""
        return f"{self.site}{_OWN_BROWSER}#{address}" if self.site else address
