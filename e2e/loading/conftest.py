"""Two releases of the site, whose bots' worker is a stand-in that does as each request says."""

from functools import partial

import pytest

from hosting import EDITION, build_variant

WORKER = """
import ilha, tomli_w

def work(request):
    yield EDITION if request == "edition" else f"began {request}"
    if request == "raise":
        raise ValueError("no such move")
    while request == "hang":
        pass
    while request == "chatter":
        yield None
        yield "more"
"""


def _release(tmp_path_factory, edition):
    """A text, a script and the worker all tell its edition."""
    changes = {
        f"static/{EDITION}": edition,
        "edition.entry.js": f"export default {edition!r};\n",
        "worker.py": f"EDITION = {edition!r}\n{WORKER}",
    }
    return build_variant(tmp_path_factory.mktemp(edition), changes).resolve()


@pytest.fixture(scope="session")
def old_release(tmp_path_factory):
    return _release(tmp_path_factory, "old")


@pytest.fixture(scope="session")
def new_release(tmp_path_factory):
    return _release(tmp_path_factory, "new")


@pytest.fixture
def open_copy(visit):
    """Like `visit`, with the service worker allowed."""
    return partial(visit, service_workers="allow")
