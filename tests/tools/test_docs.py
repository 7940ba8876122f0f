"""The docs point only at things that exist: pages, headings, files, commands and buttons."""

import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from ilha.text.catalogue import catalogue
from ilha_tools import cli

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
CODE_BLOCK = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```")
# What the guide sets in bold although the page has no such label: the terms that it defines.
TERMS = {"journey", "relays", "room", "topic", "box"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def links(page):
    """Each relative link of the page, as the file that it names and its anchor."""
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub("`[^`]*`", "", prose(page)))
    targets += re.findall(r'<img [^>]*src="([^"]+)"', prose(page))
    parts = (target.partition("#") for target in targets if "://" not in target)
    return [((page.parent / path).resolve() if path else page.resolve(), anchor) for path, _, anchor in parts]


def anchors(page):
    """The anchors that GitHub gives the page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(page):
    scripts = (text for language, text in CODE_BLOCK.findall(page.read_text("utf-8")) if language == "sh")
    lines = (line.partition(" > ")[0] for script in scripts for line in script.splitlines())
    return [words for line in lines if (words := shlex.split(line, comments=True))]


@each_page
def test_every_link_and_anchor_resolves(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    listed = {file for file, _ in links(DOCS / "README.md")}
    assert [page.name for page in DOCS.rglob("*.md") if page.resolve() not in listed] == ["README.md"]


@each_page
def test_every_path_exists(page):
    """A path with a placeholder in capitals, other than GAME, names something that the reader is to make."""
    named = re.findall(r"`((?:engine|web|tools|tests|e2e|\.github)/[\w./*-]*)`", prose(page))
    patterns = [path.replace("GAME", "*").rstrip("/") for path in named]
    assert [path for path in patterns if path.islower() and not any(ROOT.glob(path))] == []


@each_page
def test_every_command_exists_and_ilha_takes_its_options(page):
    """The commands that are too slow to run here, or that need a network, get at least this check."""
    for program, *arguments in commands(page):
        if program == "ilha":
            cli.make_parser().parse_args(arguments)
        elif program.endswith("python") and arguments[0] == "-m":
            assert find_spec(arguments[1]), arguments[1]


@pytest.mark.parametrize(
    "page", [*sorted(DOCS.glob("guide/*.md")), DOCS / "untried.md"], ids=lambda page: page.name
)
def test_the_guide_names_controls_as_the_page_does(page):
    """Bold text that is no sentence is a label. A placeholder in the catalogue stands for any one word."""
    labels = {re.sub(r"\{\w+\}", "…", sentence) for sentence in catalogue("en").sentences.values()}
    labels |= {label.partition(":")[0] for label in labels}
    bold = [" ".join(text.replace("'", "’").split()) for text in re.findall(r"\*\*([^*]+)\*\*", prose(page))]
    named = [re.sub(r"\d+", "…", text) for text in bold if not text.endswith(".")]
    assert [text for text in named if text not in labels | TERMS] == []


def test_the_code_names_only_pages_that_exist():
    folders = [ROOT / name for name in ("engine", "web", "tools", "tests", "e2e", ".github")]
    sources = [
        file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".js", ".md")
    ]
    named = {path for file in sources for path in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert [path for path in named if not (ROOT / path).exists()] == []
