"""A file as people really save it gives the same box as a clean one, or a message that names the cause."""

import codecs
import io
import re
import tomllib
import zipfile

import pytest

import ilha
from engine.boxes.editing import JUNGLE, TEA, refusal_of, standard, standard_text
from ilha.boxes.file import LARGEST_FILE, read_box

FULL_WIDTH = {letter: letter + 0xFEE0 for letter in range(0x21, 0x7F)}
COMMENT = "# 許功蓋：我家的遊戲盒\n"
HEAD = 'game = "jungle-rumble"\nextends = "standard"\n'
TOKEN = 'game = "formosa-tea"\nextends = "standard"\n[tokens]\n"{}" = {{ effect = "dry 3", count = 2 }}\n'
OWN = {
    JUNGLE: standard_text(JUNGLE).replace("price = 1", "price = 2"),
    TEA: standard_text(TEA).replace('"dry 3"', '"dry 4"'),
}


def full_width(letters):
    return lambda text: text.translate({ord(each): FULL_WIDTH[ord(each)] for each in letters}).encode()


def quoted_with(left, right):
    return lambda text: re.sub(r'"([^"\n]*)"', rf"{left}\1{right}", text).encode()


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: (COMMENT + text).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "capitals": lambda text: text.upper().encode(),
    "title case": lambda text: text.title().encode(),
    "hyphens in keys": lambda text: text.replace("_", "-").encode(),
    "stray spaces": lambda text: quoted_with('" ', '  "')(text.replace(" ", "  ").replace("\n", " \n\t")),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "ideographic spaces": lambda text: text.replace(" ", "\u3000").encode(),
    "zero-width spaces": lambda text: text.replace(" ", " \u200b").encode(),
    "full-width digits": full_width("0123456789"),
    "full-width punctuation": full_width('=,[]{}#"-'),
    "everything full-width": lambda text: text.translate(FULL_WIDTH).encode(),
    "Chinese commas": lambda text: text.replace(", ", "、").encode(),
    "curly quotes": quoted_with("“", "”"),
    "curly single quotes": quoted_with("‘", "’"),
    "one quote curled": quoted_with('"', "”"),
    "corner brackets": quoted_with("「", "」"),
    "true minus": lambda text: text.replace("-3", "−3").encode(),
    "dashes in names": lambda text: text.replace("-", "–").encode(),
    "quoted numbers": lambda text: re.sub(r"= (-?\d+)", r'= "\1"', text).encode(),
    "decimal points": lambda text: re.sub(r"(?<=[ \[-])(\d+)(?=[,\]\n\"])", r"\1.0", text).encode(),
    "a rule of dots and brackets": lambda text: f"# {'.[{' * 200}\n{text}".encode(),
    "a Markdown fence": lambda text: f"```toml\n{text}```\n".encode(),
    "no version": lambda text: text.replace("version = 1\n", "").encode(),
    "no sources": lambda text: re.sub(r"(?m)^source = .*", "", text).encode(),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("game", OWN)
@pytest.mark.parametrize("form", SAVED)
def test_it_gives_the_same_box(game, form):
    clean = read_box(OWN[game].encode())
    assert len(clean.changed) == 1
    assert read_box(SAVED[form](OWN[game])) == clean


@pytest.mark.parametrize(("name", "encoding"), [("烘焙", "utf-8"), ("烘焙", "utf-16")])
def test_a_name_of_your_own_is_read_in_its_encoding(name, encoding):
    assert [*read_box(TOKEN.format(name).encode(encoding)).tables["tokens"]] == ["source", name]


@pytest.mark.parametrize(("name", "encoding"), [("包種", "cp950"), ("théa", "cp1252"), ("我们", "gbk")])
def test_the_engine_refuses_what_is_not_unicode_and_names_the_line(name, encoding):
    refusal = refusal_of(TOKEN.format(name).encode(encoding))
    assert str(refusal) == "Line 4 is not Unicode text. Save the file as UTF-8."


@pytest.mark.parametrize("name", ["「茶」、花（１）", "No. 1 # True", "Dodd’s “tea”"])
def test_mending_the_rest_leaves_a_name_as_typed(name):
    text = OWN[TEA].replace("1862", "１８６２").replace("tamsui-customs", name)
    assert read_box(text.encode()).tables["events"]["cards"][0] == {
        "year": 1862,
        "name": name,
        "effect": "harvest",
    }


@pytest.mark.parametrize("quote", ['"""', "'''"])
def test_valid_toml_is_read_as_it_stands(quote):
    text = OWN[TEA].replace('"tamsui-customs"', f'{quote}\nNo. "1" # of\n（２） TRUE{quote}')
    assert read_box(text.encode()).tables["events"]["cards"][0]["name"] == 'No. "1" # of （２） TRUE'


@pytest.mark.parametrize("opening", ["[", "［", "{a=", "[\n']', # ]\n", '["""]\n""",'])
def test_deep_nesting_never_reaches_the_parser(opening, monkeypatch):
    loads, seen = tomllib.loads, []
    monkeypatch.setattr(tomllib, "loads", lambda text: seen.append(text) or loads(text))
    assert refusal_of(f"{HEAD}x = {opening * 10_000}".encode()).reason.kind == "nested-too-deeply"
    assert all(text.count("[") + text.count("{") < 10_000 for text in seen)


def zipped(text):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", text)
    return buffer.getvalue()


REFUSED = {
    "empty": (b"", "naming one of: jungle-rumble, formosa-tea"),
    "a Word file": (zipped(HEAD), "not a text file"),
    "rich text": (rb"\rtf1\ansi game = 1", "Line 1 is not valid TOML"),
    "a missing quote": (HEAD + '[tiger]\nsource = "own\n', 'Line 4 is not valid TOML: “source = "own”'),
    "a missing comma": (HEAD + "[tiger]\r\nfood = [1 2]\r\n\r\n", "Line 4 is not valid TOML"),
    "a missing bracket": (HEAD + "[tiger]\nfood = [1, 2\n\n", "Line 4 is not valid TOML"),
    "a key twice": (HEAD + "[monkey]\nprice = 1\nprice = 2\n", "Line 5 is not valid TOML: “price = 2”"),
    "the game twice": (HEAD + 'Game = "formosa-tea"', "Game is given twice"),
    "a misspelt game": ('game = "jungle-rumbel"', "Did you mean “jungle-rumble”?"),
    "game misspelt": ('gmae = "jungle-rumble"', "Did you mean “game”?"),
    "extends misspelt": (HEAD.replace("extends", "extend"), "Did you mean “extends”?"),
    "version misspelt": (HEAD + "verison = 1", "Did you mean “version”?"),
    "an unknown base": (HEAD.replace("standard", "four-workers"), "Allowed: standard."),
    "a newer version": (HEAD + "version = 2", "This box is version 2, and this copy of Ilha knows versions"),
    "version 0": (HEAD + "version = 0", "version: “0” is not a whole number from 1"),
    "another game's table": (HEAD + "[weather]", "weather: “weather” is not allowed here"),
    "a title": (HEAD + 'name = "My box"', "name cannot stand above the tables"),
    "a title and no game": ('name = "My box"', "does not say which game"),
    "name for game": ('name = "Jungle Rumble"', "Did you mean “game”?"),
    "a lost heading": (HEAD + "price = 2", "Move it under its table"),
    "a bare Chinese key": (TOKEN.replace('"{}"', "炭焙").format(), "Line 4: put “炭焙” in quotes"),
    "a partly Chinese key": (HEAD + "[tokens.my炭焙]", "Line 3: put “my炭焙” in quotes"),
    "a bare Chinese value": (HEAD + "[process]\ngreen = [{ step = 冷卻 }]", "Line 4: put “冷卻” in quotes"),
    "a comma before a brace": (TOKEN.format("a").replace(" }", "， }"), "Line 4: delete the comma"),
    "valid TOML with corner brackets": (HEAD + '["「茶」".c]', "“「茶」” is not allowed here"),
    "a fraction": (HEAD + "[monkey]\nprice = 2.5", "“2.5” is not a whole number"),
    "perhaps a thousand": (HEAD + '[monkey]\nprice = "1.000"', "“1.000” is not a whole number"),
    "too large": (HEAD + " " * LARGEST_FILE, "the limit is 200000 bytes"),
    "deep lists": (HEAD + "x = " + "[" * 50_000, "Line 3 has brackets or dotted names nested"),
    "deep keys": (HEAD + "x." * 90_000 + "x = 1", "Line 3 has brackets or dotted names nested"),
    "endless digits": (HEAD + "[monkey]\nprice = " + "9" * 90_000, "Line 4 is not valid TOML"),
    "endless hexadecimal": (HEAD + "[monkey]\nprice = 0x" + "f" * 90_000, "monkey.price: “…” is not a whole"),
    "endless accents": (HEAD + '[monkey]\nprice = "' + "\u0301\u0316" * 45_000 + '"', "monkey.price: “"),
    "endless quotes": (HEAD + "x = " + '"\\' * 90_000, "Line 3 is not valid TOML"),
    "an endless list": (HEAD + "[tiger]\nfood = [" + "1," * 50_000 + "]", "has 50000 entries"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_the_message_names_the_cause(case):
    content, words = REFUSED[case]
    message = str(refusal_of(content if isinstance(content, bytes) else content.encode()))
    assert words in message and len(message) < 300


def test_a_path_that_is_no_file_is_a_bad_box(tmp_path):
    for path in (tmp_path, tmp_path / "mine.toml"):
        with pytest.raises(ilha.BadBox, match="does not exist or cannot be read"):
            ilha.load_box(path)


def test_extends_keeps_the_tables_that_are_left_out():
    box = read_box((HEAD + "[monkey]\nprice = 2").encode())
    assert box.tables == standard(JUNGLE).tables | {"monkey": {"source": "own", "price": 2}}


def test_changed_values_never_pass_for_the_publishers():
    box = read_box(standard_text(JUNGLE).replace("food = 4", "food = 5").encode())
    assert (box.tables["start"]["source"], box.tables["upkeep"]["source"]) == ("own", "documented")


def test_a_box_is_refused_by_the_other_game():
    with pytest.raises(ilha.BadBox, match="for jungle-rumble, not for formosa-tea"):
        ilha.new_game(TEA, box=read_box(HEAD.encode()))
