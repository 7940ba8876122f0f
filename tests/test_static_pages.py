"""The pages that a search engine or a chat app reads."""

import io
import json
import posixpath
from xml.etree import ElementTree

import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha.registry import GAMES
from ilha.text import Translator, languages
from ilha_tools.site.builder import site_files
from ilha_web.games.registry import manual_of

URL = "https://club.example/ilha/"
PLACES = [(tag, name) for tag in languages() for name in GAMES]


@pytest.fixture(scope="module")
def files():
    return site_files(public_url=URL, single_file=False, language="zh-Hant")


def meta(page, name):
    return page.css_first(f'meta[property="{name}"]').attributes["content"]


@pytest.mark.parametrize(("tag", "name"), PLACES)
def test_each_game_has_its_rules_as_a_plain_page_in_each_language(files, tag, name):
    page, t = LexborHTMLParser(files[f"{tag}/{name}/index.html"]), Translator(tag, name)
    assert t.say("title") in page.css_first("title").text()
    chapters = manual_of(t, ilha.new_game(name).setup).chapters
    assert [node.id for node in page.css(".manual > section")] == [chapter.id for chapter in chapters]
    assert not page.css("script") and t.say("rules.source.provisional") in page.css_first("#sources").text()
    assert page.css_first('[rel="canonical"]').attributes["href"] == f"{URL}{tag}/{name}/"
    assert {link.attributes["hreflang"] for link in page.css("[hreflang]")} == set(languages())
    for node in page.css('a[href], img, [rel="stylesheet"]'):
        path = (node.attributes.get("href") or node.attributes["src"]).partition("#")[0].partition("?")[0]
        target = posixpath.normpath(f"{tag}/{name}/{path}" + "index.html" * path.endswith("/"))
        assert target in files
    assert LexborHTMLParser(files["index.html"]).css(f'#app a[href="{tag}/{name}/"]')


@pytest.mark.parametrize(("tag", "name"), PLACES)
def test_a_shared_link_previews_with_its_games_cover_and_name(files, tag, name):
    page = LexborHTMLParser(files[f"{tag}/{name}/open.html"])
    assert Translator(tag, name).say("title") in meta(page, "og:title") and name in meta(page, "og:image")
    cover = Image.open(io.BytesIO(files[meta(page, "og:image").removeprefix(URL)]))
    assert (cover.format, cover.size) == ("PNG", (1200, 630))


def test_the_sitemap_lists_the_front_page_and_the_rules(files):
    listed = {place.text for place in ElementTree.fromstring(files["sitemap.xml"]).iterfind(".//{*}loc")}
    assert listed == {URL, *(f"{URL}{tag}/{name}/" for tag, name in PLACES)}


def test_the_front_page_and_the_manifest_are_in_the_chosen_language_and_name_both_games(files):
    page = LexborHTMLParser(files["index.html"])
    assert page.root.attributes["lang"] == json.loads(files["manifest.webmanifest"])["lang"] == "zh-Hant"
    assert all(Translator("zh-Hant", name).say("title") in meta(page, "og:description") for name in GAMES)
    assert Translator("zh-Hant").say("app.name") == page.css_first("#app h1").text()


@pytest.mark.parametrize(("tag", "name"), PLACES)
def test_the_plain_rules_hold_for_every_number_of_players(tag, name):
    setups = [ilha.new_game(name, players).setup for players in ilha.new_game(name).setup.rules.players]
    first, *others = (manual_of(Translator(tag, name), setup).chapters for setup in setups)
    assert all(chapters == first for chapters in others)


def test_the_plain_rules_give_every_length_of_formosa_tea(files):
    words = LexborHTMLParser(files["en/formosa-tea/index.html"]).css_first("#aim").text()
    assert "6 / 5 / 4 rounds (with 2 / 3 / 4 players)" in words


def test_android_gets_an_icon_that_fills_any_mask(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    (maskable,) = (files[icon["src"]] for icon in icons if icon["purpose"] == "maskable")
    assert Image.open(io.BytesIO(maskable)).convert("RGBA").getchannel("A").getextrema() == (255, 255)
