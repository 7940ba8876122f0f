import gc

import pytest

# Importing these packages adds their words to the catalogues, which some tests read as they are collected.
import ilha_tools  # noqa: F401
import ilha_web  # noqa: F401

pytest.register_assert_rewrite("web.fake_browser")


def pytest_collection_finish():
    """Whole games make many short-lived objects, so collections are made rarer and smaller."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="module", autouse=True)
def _spare_later_collections():
    """What outlasts a module is mostly cached for good, so no later collection need search it again."""
    yield
    gc.collect()
    gc.freeze()
