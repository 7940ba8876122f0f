"""Three phones, two real relays and an alert server, all on loopback, which this folder's tests share."""

from contextlib import ExitStack

import pytest

from ilha_tools.relay import LocalRelay
from ilha_tools.site import SiteServer, build_site
from ntfy_servers import ntfy_server
from rooms import FORGET_REFUSALS, NAMES, Phones


@pytest.fixture(scope="package")
def relays():
    with ExitStack() as stack:
        yield [stack.enter_context(LocalRelay()) for _ in range(2)]


@pytest.fixture(scope="package")
def ntfy(tmp_path_factory):
    with ntfy_server(tmp_path_factory.mktemp("ntfy")) as url:
        yield url


@pytest.fixture(scope="package")
def site(tmp_path_factory, relays, ntfy):
    folder = tmp_path_factory.mktemp("online")
    with SiteServer(folder).running() as server:
        build_site(folder, public_url=server.url, relays=[relay.url for relay in relays], notify=ntfy)
        yield server


@pytest.fixture(scope="package")
def shared(devices, site):
    phones = Phones(devices)
    phones += (phones.open(site.url) for _ in NAMES)
    yield phones
    for page in phones:
        phones.close(page)


@pytest.fixture
def phones(shared):
    """The shared phones. A fault on any of them fails the test."""
    yield shared
    troubles = [
        text for page in shared for text in page.locator("#dialog-trouble textarea").all_text_contents()
    ]
    faults, shared.faults = shared.faults, []
    for page in shared:
        page.evaluate("skew = 0; haste = 1")
    assert not troubles + faults


@pytest.fixture
def unreliable_relays(relays, shared):
    """The relays, for a test that stops them or makes them refuse. Afterwards both are well and empty."""
    yield relays
    for relay in relays:
        relay.restart()
    for page in shared:
        page.evaluate(FORGET_REFUSALS)
        page.evaluate("dispatchEvent(new Event('online'))")  # It reconnects without waiting.
