"""Link codes: what they carry, how they survive the journey, and how a bad one is refused."""

import json
import random
import textwrap
import zlib
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ilha
from engine.playing import FIXTURES, assert_sayable, box_with, examples, play_out, replay, worked_games
from ilha.core.box import shipped_box
from ilha.core.errors import BadSetup
from ilha.core.tags import LONGEST_NAME, Tags, clean_name
from ilha.links import codec, envelope
from ilha.links.packing import pack
from ilha.registry import GAMES, rules_of
from ilha.text import languages

GAME = replay(worked_games("formosa-tea")[0], steps=120)
CODE = GAME.code()
OTHER = replay(worked_games("formosa-tea")[0], steps=100).code()
SITE = "https://example.org/ilha/"
LINK = f"{SITE}#{CODE}"
AWKWARD = "aZ0 \t\n\0\x1c\x85\xa0貓Ｉ\u3000م\u202e\u2066\u200d\u0301🐈<&%"
ID = "0123456789ab"


def refused(text):
    with pytest.raises(ilha.BadLink) as refusal:
        ilha.load(text)
    assert_sayable(refusal.value.reason, refusal.value.game)
    return refusal.value.reason


def wrapped(text, width, between):
    return between.join(textwrap.wrap(text, width, break_on_hyphens=False))


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


def forged(*fields, moves=(), **changes):
    """A code put together as docs/links.md says, for two players of Jungle Rumble unless changed."""
    parts = {
        "format": 1,
        "game": "jungle-rumble",
        "rules": 1,
        "box": 1,
        "players": 2,
        "seed": 0,
        "decisions": len(moves),
        "indices": b"",
    }
    fingerprint = zlib.crc32("\n".join(moves).encode()).to_bytes(4)
    return envelope.seal(pack(*(parts | changes).values()) + fingerprint + pack(*fields))


def tables_field(text):
    return pack(zlib.compress(text.encode(), wbits=-15))


class TestFormat:
    def test_a_decision_is_its_index_among_the_moves_sorted_by_notation(self):
        game = ilha.new_game("jungle-rumble")
        game.play("take tiger")  # the last of five cards
        game.play("send 2")  # the second of two
        assert game.code() == forged(moves=["take tiger", "send 2"], indices=bytes([4 + 5 * 1]))

    def test_the_example_in_the_docs(self):
        page = (FIXTURES.parents[1] / "docs" / "links.md").read_text("utf-8")
        example = {}
        exec(page.split("```python")[1].split("```")[0], example)
        assert f"`{envelope.unseal(example['game'].code())[-4:].hex(' ')}`" in page

    def test_the_envelope(self):
        code = envelope.seal(bytes([255]))
        assert code[:9] == "ILHA" + "00F" + "47"  # 15 characters; 255 is 4 × 62 + 7
        digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
        checksum = sum(digits.index(digit) * 62**place for place, digit in enumerate(reversed(code[9:])))
        assert checksum == zlib.crc32(code[:9].encode())

    @examples(100)
    @given(st.binary(max_size=40))
    def test_the_envelope_holds_any_bytes(self, payload):
        assert envelope.unseal(envelope.seal(payload)) == payload

    @pytest.mark.parametrize("name", GAMES)
    def test_a_finished_four_player_game_takes_at_most_300_characters(self, name):
        usual = [worked for worked in worked_games(name) if worked["players"] == 4 and worked["seed"] <= 12]
        games = [
            *map(replay, usual),
            *(play_out(ilha.new_game(name, 4, seed=2**32 - 1), n) for n in range(5)),
        ]
        for game in games:
            game.tags = Tags(id=ID)
        assert usual and max(len(game.code()) for game in games) <= 300

    def test_undone_decisions_are_left_out(self):
        game = GAME.copy()
        for _ in range(20):
            game.undo()
        assert game.code() == OTHER


JOURNEYS = {
    "bare": CODE,
    "after a hash": f"#{CODE}",
    "a link": LINK,
    "a file": f"file:///C:/Users/me/ILHA/ilha.html#{CODE}",
    "a site in capitals": f"HTTPS://EXAMPLE.ORG/ILHA/#{CODE}",
    "a site named with a year": f"https://example.org/ILHA2025edition/#{CODE}",
    "white space": f" \t{LINK}\r\n",
    "a full stop": f"{LINK}.",
    "brackets": f"(<{LINK}>),",
    "quotes": f'"{LINK}"',
    "Markdown": f"**[your turn]({LINK})**",
    "HTML": f'<a href="{LINK}">Ilha</a>',
    "Chinese punctuation": f"換你了：「{LINK}」。（第３輪）",
    "Chinese with no spaces": f"連結{CODE}快點",
    "words around": f"Ilha, round 3: {LINK} see you at 8",
    "words run into it": f"here{CODE}thanks",
    "a hashtag first": f"#ILHA #ilha ILHA 2 players {LINK}",
    "a hashtag before a bare code": f"#ILHA {CODE}",
    "a title on the line above": f"ILHA\n{CODE}",
    "a numbered hashtag on the line above": f"game#ILHA\n{LINK}",
    "emoji": f"🍵{LINK}🐈",
    "line breaks": wrapped(LINK, 40, "\n"),
    "a break in the prefix": f"{SITE}#{CODE[:2]}\r\n{CODE[2:]}",
    "a quoted reply": "> " + wrapped(LINK, 40, "\r\n> > "),
    "quoted-printable": wrapped(LINK, 40, "=\r\n"),
    "breaks turned into spaces": wrapped(LINK, 40, " "),
    "format=flowed": wrapped(LINK, 40, " \r\n"),
    "zero-width spaces": wrapped(LINK, 10, "\u200b"),
    "soft hyphens": wrapped(LINK, 10, "\u00ad"),
    "HTML break hints": wrapped(LINK, 40, "<wbr>"),
    "full-width letters": full_width(LINK),
    "%23": f"{SITE}%23{CODE}",
    "an encoded line break": f"{SITE}#{CODE[:50]}%0D%0A{CODE[50:]}",
    "LINE": f"{SITE}?openExternalBrowser=1#{CODE}",
    "tracking before": f"{SITE}?fbclid=IwAR0ilhaXk3Jq9ZtY7uVb2Nc8MdE5fGh1&utm_source=ILHA#{CODE}",
    "tracking after": f"{LINK}?utm_source=line&utm_medium=chat",
    "a redirect": f"https://example.com/l.php?u={quote(LINK, safe='')}&h=AT0",
    "two redirects": f"https://example.com/?url={quote(quote(LINK, safe=''), safe='')}&data=05",
    "shortened, with the whole in angle brackets": f"{LINK[:40]}... <{LINK}>",
    "shortened inside the length": f"{SITE}#{CODE[:5]}…\r\n<{LINK}>",
    "shortened in the middle": f"{LINK[:40]}…{CODE[-5:]}<{CODE}>",
    "shortened in Markdown": f"[{LINK[:40]}…]({LINK})",
    "shortened, with a redirect": f"{LINK[:40]} <https://example.com/?url={quote(LINK, safe='')}&data=05>",
    "an older link quoted below": f"{LINK}\n\n> {SITE}#{OTHER}",
    "an older link below a bare code": f"{CODE}\n\n> {SITE}#{OTHER}",
}


@pytest.mark.parametrize("text", JOURNEYS.values(), ids=JOURNEYS)
def test_a_link_opens_as_chat_apps_and_mail_deliver_it(text):
    assert ilha.load(text).moves == GAME.moves


class TestEveryCode:
    @staticmethod
    def found(text):
        return [each if isinstance(each, str) else each.reason.kind for each in envelope.find_codes(text)]

    @pytest.mark.parametrize("text", JOURNEYS.values(), ids=JOURNEYS)
    def test_each_survives_its_journey(self, text):
        codes = [CODE, OTHER] if OTHER in text else [CODE]
        assert self.found(f"Mei: {text}\nBo: {text}") == codes * 2

    @pytest.mark.parametrize("between", ["\n", " ", "", '", "'])
    def test_a_damaged_one_is_named_and_hides_no_other(self, between):
        parts = [CODE, f"{SITE}#{OTHER[:-9]}…", OTHER, CODE[:20] + CODE[20:].swapcase(), CODE]
        assert self.found(between.join(parts)) == [CODE, "code-cut", OTHER, "code-altered", CODE]

    def test_talk_is_no_code(self):
        assert self.found("#ILHA tonight? ILHA 2 players. Ilha is fun") == []

    def test_a_code_may_hold_what_looks_like_a_start(self):
        code = envelope.seal(envelope._read("0ILHA000000").to_bytes(8) + bytes(8))
        assert "ILHA0" in code[1:] and self.found(f"{wrapped(code, 5, ' ')} {CODE}") == [code, CODE]

    def test_a_log_may_be_longer_than_one_message(self):
        assert self.found(f"12:00 Mei {LINK}\n" * 2000) == [CODE] * 2000

    def test_the_work_grows_with_the_text_and_no_faster(self, monkeypatch):
        read, original = [], envelope._leading_code
        monkeypatch.setattr(envelope, "_leading_code", lambda text: read.append(len(text)) or original(text))
        text = "ILHA9zzzzzzzz" * 3000
        assert len(self.found(text)) == 3000 and sum(read) < 10 * len(text)


class TestDamage:
    @pytest.mark.parametrize(
        "after",
        [
            f"… {LINK}",
            f"…\n> {LINK}",
            f"…<br>{LINK}",
            f"… as in <{LINK}>",
            f"… <{SITE}#{OTHER}>",
            "… <#ILHA0>",
        ],
    )
    def test_a_whole_code_stands_for_a_cut_one_only_if_attached_and_alike(self, after):
        assert refused(LINK[:-9] + after).kind == "code-cut"

    @pytest.mark.parametrize("text", ["", " ", SITE, f"{SITE}#", "Ilha is fun", "你好", "%", "\ud800", "\0"])
    def test_no_code(self, text):
        assert refused(text).kind == "no-code"

    @pytest.mark.parametrize("around", ["{}", SITE + "#{}", SITE + "#{}… see you", SITE + "#{} see you"])
    def test_a_cut_anywhere_is_named_with_the_length(self, around):
        for kept in range(7, len(CODE)):
            assert refused(around.format(CODE[:kept])) == envelope.CodeCut(kept, len(CODE))

    @pytest.mark.parametrize("kept", [4, 5, 6])
    def test_a_cut_inside_the_length(self, kept):
        assert refused(f"{SITE}#{CODE[:kept]}").kind == "code-head-cut"

    def test_a_cut_wrapped_link_counts_all_its_lines(self):
        assert refused(wrapped(LINK[:-9], 40, "\n")) == envelope.CodeCut(len(CODE) - 9, len(CODE))

    @pytest.mark.parametrize("between", ["\n\n> ", " ", "\n"])
    @pytest.mark.parametrize("first", [LINK[:-9], CODE[:-9], CODE[:8], LINK[:-1] + "-", CODE.lower()])
    def test_a_damaged_code_never_opens_the_older_one_below_it(self, first, between):
        for older in (OTHER, f"{SITE}#{OTHER}"):
            assert refused(first + between + older).kind in ("code-cut", "code-altered")

    def test_no_changed_lost_added_or_swapped_character_opens_a_game(self):
        for at, letter in enumerate(CODE[:-1]):
            head, tail = CODE[:at], CODE[at + 1 :]
            changed = [head + other + tail for other in ("0", "z", letter.swapcase())]
            for code in {*changed, head + tail, head + tail[0] + letter + tail[1:]} - {CODE}:
                kind = refused(f"{SITE}#{code}").kind
                assert at < 4 or kind in ("code-altered", "code-cut")
            assert at < 4 or letter == "Q" or refused(head + "Q" + letter + tail)

    @pytest.mark.parametrize("code", [CODE.lower(), CODE.upper(), CODE[:30] + CODE[30:].swapcase()])
    def test_a_change_of_case_is_an_alteration(self, code):
        assert refused(f"{SITE}#{code}").kind == "code-altered"


class TestOtherReleases:
    @pytest.mark.parametrize(
        "code",
        [
            envelope.seal(pack(codec.FORMAT + 1) + b"laid out in some new way"),
            forged(game="a-third-game"),
            forged(rules=99),
            forged(box=99),
            forged(2, pack("deluxe")),
            forged(100, b"changes the game"),
            forged(5, pack(0, 9)),
        ],
        ids=["format", "game", "rules", "box version", "box name", "even tag", "bot level"],
    )
    def test_a_newer_one_asks_for_an_update(self, code):
        assert refused(code).kind == "newer-release"

    def test_an_unknown_odd_tag_or_standing_order_is_skipped(self):
        game = ilha.load(forged(101, b"a nicety", 9, pack(1), 7, pack(64, 0)))
        assert game.tags == Tags(receiver=1, orders=(frozenset(), frozenset()))

    @pytest.mark.parametrize(
        "code",
        [
            forged(moves=["take tiger"], indices=bytes([3])),
            forged(moves=["take tiger"], indices=bytes([4 + 5])),
            forged(decisions=5000),
        ],
        ids=["another move at that index", "fewer moves to choose from", "the game ends sooner"],
    )
    def test_an_engine_that_has_drifted_refuses_instead_of_misreading(self, code):
        assert refused(code).kind == "moves-differ"

    @pytest.mark.parametrize(
        "code",
        [
            envelope.seal(b""),
            envelope.seal(b"\xff" * 20),
            forged(format=0),
            forged(rules=0),
            forged(game=b"\xff"),
            forged(players=5),
            forged(seed=2**32),
            forged(1, b"short"),
            forged(3, pack("one name for two")),
            forged(9, pack(2)),
            forged(3, 200),
            forged(4, pack(b"not deflated")),
            forged(4, tables_field("[]")),
            forged(4, tables_field("[" * 50_000)),
        ],
        ids=lambda code: code[-6:],
    )
    def test_what_no_release_wrote_is_damaged(self, code):
        assert refused(code).kind == "code-damaged"


class TestLimits:
    def test_the_text(self):
        padding = " " * (envelope.LONGEST_TEXT - len(LINK))
        assert ilha.load(padding + LINK).moves == GAME.moves
        assert refused(f"{padding} {LINK}") == envelope.LinkTooLong(200_000)

    def test_the_code(self):
        assert ilha.load(forged(101, bytes(29_000))).moves == ()
        with pytest.raises(ilha.BadLink, match="40000"):
            forged(101, bytes(30_000))
        assert refused("ILHAB00" + "0" * 50_000) == envelope.LinkTooLong(40_000)

    def test_the_record(self):
        assert refused(forged(decisions=20_001)) == codec.RecordTooLong(20_000)

    def test_box_tables_are_not_inflated_past_their_limit(self):
        tables = '{"monkey":{"price":2}}'
        assert ilha.load(forged(4, tables_field(tables.rjust(90_000)))).setup.box.changed == ("monkey",)
        assert refused(forged(4, tables_field(tables.rjust(5_000_000)))).kind == "code-damaged"

    @pytest.mark.parametrize("opening", ["[", '{"a":', '["]\\"]",'])
    def test_deeply_nested_tables_never_reach_the_parser(self, opening, monkeypatch):
        monkeypatch.setattr(json, "loads", lambda text: pytest.fail("parsed"))
        assert refused(forged(4, tables_field(opening * 10_000))).kind == "code-damaged"

    @pytest.mark.parametrize(
        "unit", ["ILHA", "ILHA0", "ilha ", "#", "%25", "\n>", " ", "=\n", "\u0301", "<wbr", "://a"]
    )
    def test_the_longest_text_of_one_repeated_piece_is_refused(self, unit):
        assert refused(unit * (envelope.LONGEST_TEXT // len(unit)))


class TestTags:
    @pytest.mark.parametrize(
        "tags",
        [
            Tags(),
            Tags(id=ID),
            Tags(names=("", "小林", "<img onerror=alert(1)>")),
            Tags(names=("👩‍👩‍👧", "مريم", 'O\'Neil, "Jo" {0}')),
            Tags(bots=("novice", "regular", "master")),
            Tags(orders=(frozenset({"end", "step"}), frozenset(), frozenset({"pass", "bud"}))),
            Tags(receiver=0),
            Tags(ID, ("A", "B", ""), ("", "", "master"), (frozenset({"end"}),) * 3, 1),
        ],
    )
    def test_travel_in_the_code(self, tags):
        game = ilha.new_game("formosa-tea", 3, seed=1)
        game.tags = tags
        assert ilha.load(game.code()).tags == tags

    def test_defaults_cost_nothing(self):
        game = GAME.copy()
        seats = game.players
        game.tags = Tags(names=(" ",) * seats, bots=("",) * seats, orders=(frozenset(),) * seats)
        assert game.code() == CODE

    @pytest.mark.parametrize(
        "tags",
        [Tags(id="xyz"), Tags(bots=("", "wizard")), Tags(orders=(frozenset({"end"}),)), Tags(receiver=2)],
    )
    def test_one_that_does_not_fit_is_refused_when_writing(self, tags):
        game = ilha.new_game("jungle-rumble")
        game.tags = tags
        with pytest.raises(BadSetup, match="A link cannot hold"):
            game.code()

    @pytest.mark.parametrize(
        ("name", "cleaned"),
        [
            ("  Mei \n\t Ling ", "Mei Ling"),
            ("a\0b\x1b\ud800", "ab"),
            ("\u202eevil\u2066", "evil"),
            ("貓" * 100, "貓" * 24),
        ],
        ids=["spaces", "controls", "direction", "length"],
    )
    def test_a_name_is_one_short_line(self, name, cleaned):
        game = ilha.new_game("jungle-rumble")
        game.tags = Tags(names=(name, ""))
        assert ilha.load(game.code()).tags.names == (cleaned, "")

    def test_a_name_is_cleaned_on_reading_too(self):
        assert ilha.load(forged(3, pack("x" * 999, "\u202ea\nb"))).tags.names == ("x" * 24, "a b")

    @examples(200)
    @given(st.text(AWKWARD, max_size=40))
    def test_cleaning_a_name_twice_changes_nothing(self, name):
        cleaned = clean_name(name)
        assert clean_name(cleaned) == cleaned and len(cleaned) <= LONGEST_NAME


class TestBoxes:
    @pytest.mark.parametrize(
        "box",
        [
            shipped_box(rules_of("formosa-tea"), "four-workers"),
            box_with("formosa-tea", rules={"rounds": [2, 2, 2]}, weather={"tiles": [[0, 0]] * 4}),
            box_with("jungle-rumble", monkey={"price": 2}),
        ],
        ids=["shipped", "two changed tables", "one changed table"],
    )
    def test_the_box_travels_in_the_code(self, box):
        game = play_out(ilha.new_game(box.game, 2, seed=3, box=box))
        opened = ilha.load(game.code())
        assert (opened.setup.box, opened.moves, opened.scores()) == (box, game.moves, game.scores())

    def test_an_unplayable_box_is_refused_with_its_entry(self):
        with pytest.raises(ilha.BadLink, match=r"monkey\.price"):
            ilha.load(forged(4, tables_field('{"monkey":{"price":-1}}')))


def opens_or_is_refused(text):
    try:
        game = ilha.load(text)
    except ilha.BadLink as refusal:
        words = {refusal.say(language) for language in languages()}
    else:
        assert ilha.load(game.code()).moves == game.moves
        return game
    assert len(words) == len(languages())
    return None


def mutated(items, dice, pieces):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(items) + 1)
        items = items[:at] + dice.choice(pieces) + items[at + dice.choice((0, 1, 1, 1, 5)) :]
    return items


class TestFuzzing:
    @examples(200)
    @given(
        st.lists(st.text(AWKWARD, max_size=9) | st.sampled_from(["ILHA", "#", "%", "00", "\n", CODE[:20]]))
    )
    def test_any_text(self, parts):
        assert opens_or_is_refused("".join(parts)) is None

    def test_a_mangled_link_opens_the_same_game_or_none(self):
        dice, pieces = random.Random(1), ["", "ILHA", *" \n%#=>0Az。\u200b"]
        games = [opens_or_is_refused(mutated(LINK, dice, pieces)) for _ in range(600)]
        assert {game and game.code() for game in games} == {None, CODE}

    @pytest.mark.parametrize("name", GAMES)
    def test_mangled_contents_under_a_true_checksum(self, name):
        game, dice = replay(worked_games(name)[0], steps=6), random.Random(2)
        game.tags = replace(game.tags, id=ID, names=("小林",), bots=("master",), receiver=1)
        payload, pieces = (
            envelope.unseal(game.code()),
            [b"", *(bytes([n]) for n in (*range(10), 127, 128, 255))],
        )
        games = [opens_or_is_refused(envelope.seal(mutated(payload, dice, pieces))) for _ in range(1500)]
        assert {opened and opened.moves for opened in games} == {None, game.moves}

    @pytest.mark.parametrize("name", GAMES)
    def test_mangled_box_tables_give_a_playable_game_or_none(self, name):
        dice, opened = random.Random(3), 0
        strays = [None, True, -1, 0, 1, 3, 10**30, 1.5, float("nan"), "", "dry 1", "\ud800", [], {}, [[]]]

        def spoiled(value):
            if not isinstance(value, dict | list) or not value or dice.random() < 0.1:
                return dice.choice(strays)
            key, value = dice.choice([*value] if isinstance(value, dict) else range(len(value))), value.copy()
            value[key] = spoiled(value[key])
            return value

        for _ in range(300):
            table, values = dice.choice([*shipped_box(rules_of(name)).tables.items()])
            code = forged(4, tables_field(json.dumps({table: spoiled(values)})), game=name)
            if game := opens_or_is_refused(code):
                opened += play_out(game).is_over
        assert opened
