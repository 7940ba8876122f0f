import shutil

from ilha.text.catalogue import file_entries, word_files
from ilha_tools.translation import counterpart, main, untranslated


def test_a_new_language_gets_every_file_and_lacks_every_key_until_it_is_written(tmp_path):
    files = [tmp_path / f"{number}-{path.name}" for number, path in enumerate(word_files("en"))]
    for path, copy in zip(word_files("en"), files, strict=True):
        shutil.copy(path, copy)
    assert untranslated(files, "ja") == {
        counterpart(path, "ja"): [*dict(file_entries(path))] for path in files
    }

    rules = counterpart(next(path for path in files if "formosa-tea.title" in dict(file_entries(path))), "ja")
    rules.write_text(rules.read_text("utf-8").replace("# title = ", "title = ", 1), "utf-8")
    lacking = untranslated(files, "ja")[rules]
    assert "formosa-tea.title" not in lacking and "formosa-tea.blurb" in lacking


def test_chinese_is_complete(capsys):
    assert main(["zh-Hant"]) == 0
    assert capsys.readouterr().out.startswith("0 sentences")
