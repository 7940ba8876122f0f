"""A draft that one release stored opens in the next, after the box's schema has grown."""

from contextlib import contextmanager

import pytest

import ilha
from engine.pebbles.releases import release
from engine.playing import FIXTURES
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import form_shape

EVERY_TABLE = (FIXTURES / "drafts" / "0.1.0-every-table.jsonl").read_text("utf-8").splitlines()


@contextmanager
def editor_of(name):
    form_shape.cache_clear()
    with release(name):
        yield


def stored(pebbles):
    with editor_of("first"):
        return Draft("pebbles", "standard", 1).with_value("heap.pebbles", pebbles).text()


def final_scores(draft):
    game = ilha.new_game("pebbles", box=check(draft).box)
    game.play("take 2")
    game.play("take 2")
    return game.scores()


def test_an_old_draft_has_the_later_fields_blank_and_plays_as_it_did():
    text = stored("4")
    with editor_of("second"):
        draft = Draft.read(text)
        assert (draft.entry("heap.last_bonus").value, draft.entry("rulings.double").value) == ("", False)
        assert final_scores(draft) == [2, 2]
        later = draft.with_value("heap.last_bonus", "1").with_value("rulings.double", True)
        assert final_scores(Draft.read(later.text())) == [4, 5]


def test_an_old_draft_keeps_its_mistake_and_is_untouched_again_once_that_is_put_back():
    text = stored("many")
    with editor_of("second"):
        draft = Draft.read(text)
        assert [*check(draft).faults] == ["heap.pebbles"]
        assert draft.with_value("heap.pebbles", "7").forms == {}


@pytest.mark.parametrize("text", EVERY_TABLE, ids=["jungle-rumble", "formosa-tea"])
def test_every_table_as_the_first_release_stored_it_still_means_the_shipped_values(text):
    draft = Draft.read(text)
    assert draft.forms.keys() == draft.shipped.tables.keys()
    assert check(draft).box == draft.shipped
