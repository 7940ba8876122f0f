"""Links name a shipped box by its version, so a released box is never edited: add a new version instead."""

import hashlib
import json
from pathlib import Path

import pytest

import ilha
from engine.playing import BOXES
from ilha.boxes.check import OWN, SOURCES, values_of
from ilha.registry import folder_name

PINNED = {
    ("jungle-rumble", "standard", 1): "65beb2199fb6b9678190b537e6dfa350",
    ("formosa-tea", "standard", 1): "5d4eff214d66718b7c317ee8ae50a19e",
    ("formosa-tea", "four-workers", 1): "7117e9d370b73fc3ff76b6c38ee47952",
    ("formosa-tea", "standard", 2): "c749612b634ffcdaf4312b4c363a9d95",
    ("formosa-tea", "four-workers", 2): "4512cf0d22d71f0402583baeb141df0c",
    ("formosa-tea", "short", 2): "59a8ccd29e21b0e26af30483a1dd6431",
}


def digest(box):
    """Of the values in their order. Comments, layout and sources may still be corrected."""
    values = {name: values_of(table) for name, table in box.tables.items()}
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:32]


def test_no_released_box_has_changed():
    assert {(box.game, box.name, box.version): digest(box) for box in BOXES} == PINNED


@pytest.mark.parametrize("box", BOXES, ids=lambda box: f"{box.game}-{box.name}-{box.version}")
def test_a_shipped_box_passes_validation_and_names_its_sources(box):
    loaded = ilha.load_box(
        Path(ilha.__path__[0], folder_name(box.game), "boxes", f"{box.name}-{box.version}.toml")
    )
    assert digest(loaded) == digest(box)
    assert {table["source"] for table in box.tables.values()} <= set(SOURCES) - {OWN}
