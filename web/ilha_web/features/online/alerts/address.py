"""Where a player's alerts go, and how that is kept from a room's watchers."""

import json
from typing import NamedTuple

from ilha.core.nesting import too_deep_at
from ilha_web.features.online.transport import Transport


class AlertAddress(NamedTuple):
    """Where a player is to be told that it is their turn. It is empty while their alerts are off."""

    server: str = ""
    topic: str = ""
    link: str = ""  # What a tap on the alert opens.
    language: str = ""


def encrypt_address(transport: Transport, secret: str, address: AlertAddress) -> str:
    """The address as a room's log holds it."""
    return transport.encrypt(secret, json.dumps(address)) if address.topic else ""


def decrypt_address(transport: Transport, secret: str, encrypted: str) -> AlertAddress:
    """The address in a room's log. It is empty if it is garbled, or if there is no key."""
    text = transport.decrypt(secret, encrypted) if secret and encrypted else ""
    try:
        fields = None if too_deep_at(text) else json.loads(text)
    except ValueError:
        return AlertAddress()
    match fields:
        case [str(server), str(topic), str(link), str(language), *_]:
            return AlertAddress(server, topic, link, language)
    return AlertAddress()
