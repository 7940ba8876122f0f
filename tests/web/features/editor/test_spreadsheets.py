"""A box's tables through CSV, in the page and on the command line."""

import random

import pytest

from engine.boxes.editing import JUNGLE, TEA, standard
from engine.boxes.test_any_box import any_box
from ilha.boxes.file import read_box
from ilha.text import Translator, languages
from ilha_tools.cli import main
from ilha_web.features.editor import commands as edit
from ilha_web.features.editor.csv_columns import write_csv
from ilha_web.features.editor.csv_reading import read_csv
from ilha_web.features.editor.spreadsheet import ExportCsv, PasteCells, ReplaceRows, UseCells
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.csv_cells import SheetError
from ilha_web.storage.decoding import decodings
from ilha_web.ui.commands import Close, Undo
from web.features.editor.test_editor import box_with, editor, exported, fault

T = Translator("en", TEA)
CLEAN = "No.,Level,Tea,Oolong,Black,Green,Poor,Fair,Good\n1,1,Oolong,2,,,3,5,8\n2,2,Green tea,,1,2,6,10,14\n"
CHINESE = "等級,茶種,烏龍茶,紅茶,綠茶,劣,普,良\n1,烏龍茶,２,,,3,5,8\n2,綠茶,0,1,2,6,10,14\n"
CARDS = [
    {"level": 1, "tea": "oolong", "wants": {"oolong": 2}, "points": [3, 5, 8]},
    {"level": 2, "tea": "green", "wants": {"black": 1, "green": 2}, "points": [6, 10, 14]},
]


def read(text, table="merchants"):
    return read_csv(T, Draft.of(standard(TEA)), table, text)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("seed", [None, 1, 2])
@pytest.mark.parametrize("game", [JUNGLE, TEA])
def test_every_table_comes_back_in_either_language(game, seed, language):
    box = standard(game) if seed is None else any_box(game, random.Random(seed))
    draft = Draft(game, box.name, box.version)
    for name in box.tables:
        text = write_csv(Translator(language, game), Draft.of(box).table(name))
        draft, _, faults, skipped = read_csv(Translator("en", game), draft, name, text)
        assert (faults, skipped) == ([], [])
    assert check(draft).box == box


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", ", ").replace("\n", "\r").upper().encode(),
        ("My merchants; good tea, at last\n\n,,,\n" + CLEAN.replace("\n", "\n\n")).encode(),
        "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()).encode(),
        "\n".join(CLEAN.splitlines()[at] for at in (0, 2, 1)).encode(),
        CHINESE.encode(),
        CHINESE.encode("cp950"),
    ],
    ids=["tabs", "semicolons", "capitals", "title", "columns", "sorted", "chinese", "big5"],
)
def test_a_sheet_as_people_save_it_gives_the_clean_cards(data):
    assert check(read(decodings(data)[0].text).draft).box.tables["merchants"]["cards"] == CARDS


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("merchants", "", "No row has this table’s headings"),
        ("merchants", CLEAN.splitlines()[0], "no rows below"),
        ("merchants", CLEAN.replace("Black", "Blak"), "row 1 lack: Black"),
        ("merchants", CLEAN.replace("Fair", "Poor"), "Cell H1 holds “Poor”. That is given twice"),
        ("merchants", CLEAN + "3,1,Oolong,2,,,3,5,8,9", "Cell J4 holds “9”. Its column has no heading"),
        ("merchants", CLEAN + "Total,3", "Cell A4 holds “Total”"),
        ("merchants", CLEAN + '3,"1', "row 4, a quotation mark"),
        ("merchants", CLEAN + ",1,Oolong,2,,,3,5,8\n" * 80, "82 rows"),
        ("domestic", "Space,Points,Reward\n0,0,\n2,4,", "Cell A3 holds “2”. Number 1 should come next"),
        ("workers", "Entry,Value\nFarmers,2", "missing: Masters › 2 players"),
        ("process", "Track,Step,Effect\nWhite,Drying,", "Cell A2 holds “White”"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_sheet_that_does_not_fit_is_refused_with_the_place(table, text, words):
    with pytest.raises(SheetError, match=words):
        read(text, table)


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2+3", "@SUM(A1)", "'=x"])
def test_a_name_never_becomes_a_formula_and_comes_back(name):
    process = standard(TEA).tables["process"] | {"green": [{"step": name}]}
    box = box_with(TEA, process=process)
    text = write_csv(T, Draft.of(box).table("process"))
    assert f",'{name}," in text and check(read(text, "process").draft).box == box


def test_pasted_cells_fill_the_table_and_wrong_ones_are_named_and_marked():
    tab = editor(TEA, "merchants")
    tab.press(edit.OpenSpreadsheet("merchants"))
    tab.fill(PasteCells(CLEAN.replace(",", "\t").replace("14", "1.5")))
    tab.press(UseCells())
    assert "It would lose 22 rows" in tab.text("#sheet-question")
    tab.press(ReplaceRows(False))
    assert not any(key.startswith("box:") for key in tab.storage)
    tab.press(UseCells())
    tab.press(ReplaceRows(True))
    assert "Cell I3 holds “1.5”" in tab.text("#sheet-faults")
    assert "whole number" in fault(tab, "merchants.cards.1.points.2")
    tab.upload(CHINESE.encode("utf-16"))
    assert exported(tab).tables["merchants"]["cards"] == CARDS
    tab.press(edit.OpenSpreadsheet("merchants"))
    tab.press(ExportCsv())
    assert tab.downloads[f"{TEA}-merchants.csv"] == "\ufeff" + CLEAN.replace("\n", "\r\n")
    tab.press(Close())
    for _ in range(2):
        tab.press(Undo())
    assert exported(tab) == standard(TEA)


def test_the_command_line_writes_and_reads_a_table(tmp_path, capsysbinary):
    path = tmp_path / "sheet.csv"
    assert main(["csv", JUNGLE, "monkey"]) == 0
    path.write_bytes(capsysbinary.readouterr().out.replace(b",1", b",4"))
    assert main(["csv", JUNGLE, "monkey", str(path)]) == 0
    assert read_box(capsysbinary.readouterr().out) == box_with(JUNGLE, monkey={"price": 4})
    path.write_text(CLEAN.replace("Green tea", "White"))
    assert main(["csv", TEA, "merchants", str(path)]) == 1
    assert "Cell C3 holds “White”" in capsysbinary.readouterr().err.decode()
