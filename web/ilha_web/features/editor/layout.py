"""What surrounds the fields: the choice of draft, the list of tables, the preview and the bar below."""

from ilha.boxes.schema import Name, Row, Shape, Struct, Word
from ilha.core.box import shipped_versions
from ilha.registry import GAMES, rules_of
from ilha.text import Translator
from ilha_web.features.editor import commands as do
from ilha_web.features.editor.editing import Editing
from ilha_web.features.editor.fields import Fields
from ilha_web.games.registry import view_of
from ilha_web.storage.boxes.draft import LONGEST_TITLE
from ilha_web.ui import routes
from ilha_web.ui.commands import Redo, Undo
from ilha_web.ui.markup import Child, Html, classes, h, region
from ilha_web.ui.preferences import language_button
from ilha_web.ui.sheets import open_sheet
from ilha_web.ui.widgets import button, checkbox, file_button, icon, segments, select, text_field, tool


def editor(editor: Editing) -> Html:
    """Draws the whole editor screen."""
    t = editor.t
    tables = (_table(editor, name) for name in editor.tables())
    return h(
        ".screen.editor",
        h(
            "header.bar",
            tool(routes.Home(), "home", t.say("app.home")),
            h("h1", t.say("home.own-box")),
            language_button(t),
        ),
        h("main", h(".box-form", _draft(editor), _progress(editor), tables, _giving(t)), _preview(editor)),
        _footer(editor),
        id="editor",
        also=classes(shows_board=editor.shows_board, arranging=editor.is_arranging),
    )


def _draft(editor: Editing) -> Html:
    t, draft = editor.t, editor.draft
    games: dict[str, Child] = {game: Translator(t.language, game).say("title") for game in GAMES}
    drafts = editor.saved | {editor.slot: draft}
    titles = {slot: each.title.strip() or t.say("home.own-box") for slot, each in drafts.items()}
    shipped = {name: t.term("box-name", name) for name in shipped_versions(rules_of(draft.game))}
    is_stored = editor.slot in editor.saved
    error = editor.drafts.write_errors.get(editor.slot)
    title = text_field(do.TitleDraft(draft.title), maxlength=LONGEST_TITLE, **editor.seek.on("box-title"))
    return h(
        ".panel.draft",
        h("p", t.say("editor.intro")),
        t.knows("edition") and h("p.edition", t.say("edition")),
        segments(do.EditGame(draft.game), t.say("editor.game"), games),
        len(titles) > 1
        and h(
            "label.field", t.say("editor.drafts"), select(do.EditDraft(editor.slot), titles, id="box-draft")
        ),
        h("label.field", t.say("editor.title"), title, id="title-field"),
        len(shipped) > 1
        and h(
            "label.field", t.say("editor.extends"), select(do.Extend(draft.extends), shipped, id="extends")
        ),
        h(
            ".row",
            file_button(
                do.ImportBox(), t.say("editor.import"), ""
            ),  # iOS would grey out a .toml filter's files
            button(do.ExportBox(), icon("download"), t.say("editor.export"), id="export"),
            is_stored and button(do.UseBox("link"), icon("link"), t.say("editor.link"), id="box-link"),
            button(do.UseBox("trial"), icon("bot"), t.say("trial.title"), id="try-box"),
            is_stored and button(do.NewDraft(), icon("plus"), t.say("editor.new"), id="new"),
            is_stored and button(do.DeleteDraft(), icon("trash"), t.say("editor.delete"), id="delete"),
            id="draft-actions",
        ),
        _unknown_fields(editor, ""),
        error and h("p.warning", t.say(f"editor.{error}")),
        editor.unreadable > 0 and h("p.small", t.say("editor.unreadable", count=editor.unreadable)),
    )


def _progress(editor: Editing) -> Html:
    tables = editor.tables()
    done = sum(name in editor.draft.checked for name in tables)
    words = editor.t.say("editor.progress", done=done, count=len(tables))
    return h("label.row.small", words, h("progress", value=done, max=len(tables)), id="checked-tables")


def _giving(t: Translator) -> Html:
    steps = (h("li", t.say(f"editor.giving.{step}")) for step in ("check", "export", "send"))
    return h("section.panel.giving", h("h2", t.say("editor.giving.title")), h("ol", steps), id="giving")


def _table(editor: Editing, name: str) -> Html:
    t, draft, is_open = editor.t, editor.draft, name == editor.opened
    source = draft.shipped.tables[name]["source"]
    faults = sum(path.partition(".")[0] == name for path in editor.verdict.faults)
    unknown_fields = len(draft.unknown_fields_of(name))
    tags = [
        faults > 0 and h("span.tag.faulty", t.say("editor.to-fix", count=faults)),
        unknown_fields > 0 and h("span.tag.has-unknown", t.say("editor.unknown.tag", count=unknown_fields)),
        name in draft.checked and h("span.tag.checked", icon("check"), t.say("editor.checked")),
        h("span.tag.own", t.say("editor.source.own"))
        if name in draft.forms
        else h("span.tag", t.say(f"editor.source.{source}"), also=source),
    ]
    heading = h(
        "button",
        h("span", t.term("box-table", name)),
        tags,
        icon("up" if is_open else "down"),
        type="button",
        data_do=do.OpenTable(name).wire(),
        aria_expanded=is_open,
        **editor.seek.on(f"table-{name}"),
    )
    return h("section.box-table", h("h2", heading), is_open and _opened(editor, name), id=f"section-{name}")


def _opened(editor: Editing, name: str) -> Html:
    t, draft = editor.t, editor.draft
    form = draft.table(name)
    fields = _fields_of(form.shape)
    notes = [
        t.say(f"editor.about-source.{draft.shipped.tables[name]['source']}"),
        any(isinstance(field, Name) for field in fields) and t.say("editor.own-names"),
    ]
    has_effects = any(isinstance(field, Word) and field.vocabulary == "effect-name" for field in fields)
    limits = [
        t.say("editor.only-these-effects") if has_effects else "",
        t.say(f"editor.cannot.{name}") if t.knows(f"editor.cannot.{name}") else "",
    ]
    arrange = _has_cards(form.shape) and button(
        do.Arrange(), icon("list"), t.say("editor.arrange"), aria_pressed=editor.is_arranging, id="arrange"
    )
    reset = button(
        do.ResetTable(name), icon("undo"), t.say("editor.reset"), aria_disabled=name not in draft.forms
    )
    return h(
        ".table-body",
        h("p", t.say(f"editor.help.{name}")),
        h("p.small", t.sentences(note for note in notes if note)),
        any(limits) and h("p.cannot", t.sentences([*limits, t.say("editor.do-not-bend")])),
        h(".row", button(do.OpenSpreadsheet(name), icon("upload"), t.say("sheet.open")), arrange),
        _unknown_fields(editor, name),
        Fields(t, draft, editor.verdict.faults, editor.seek, editor.cards).table(form),
        h(".row", reset),
        checkbox(do.TickTable(name, name in draft.checked), t.say("editor.tick"), id=f"tick-{name}"),
    )


def _unknown_fields(editor: Editing, table: str) -> Child:
    t, unknown_fields = editor.t, editor.draft.unknown_fields_of(table)
    rows = (
        h(
            "li",
            h("code", f"{unknown.entry} = {unknown.value}"),
            unknown.meant and [" ", t.say("editor.unknown.meant", meant=unknown.meant)],
        )
        for unknown in unknown_fields
    )
    return bool(unknown_fields) and h(
        ".unknown-fields",
        h("p.fault", icon("warning"), t.say("editor.unknown.about")),
        h("ul", rows),
        button(do.ForgetUnknownFields(table), icon("check"), t.say("editor.unknown.forget")),
        tabindex=-1,
        **editor.seek.on(f"unknown-{table}"),
    )


def _has_cards(shape: Shape) -> bool:
    if isinstance(shape, Struct):
        return any(map(_has_cards, shape.fields.values()))
    return isinstance(shape, Row) and shape.least < shape.most and isinstance(shape.item, Struct)


def _fields_of(shape: Shape) -> list[Shape]:
    if isinstance(shape, Struct):
        return [field for part in shape.fields.values() for field in _fields_of(part)]
    return _fields_of(shape.item) if isinstance(shape, Row) else [shape]


def _preview(editor: Editing) -> Html:
    t, rules = editor.t, rules_of(editor.draft.game)
    counts: dict[str, Child] = {str(n): t.say("editor.place.players", number=n) for n in rules.players}
    stages: dict[str, Child] = {stage: t.say(f"editor.stage.{stage}") for stage in ("start", "middle")}
    scene, view = editor.preview.scene(t, editor.services.board_size), view_of(rules.name)
    named = {"role": "group", "tabindex": 0, "aria_label": t.say("table.board")}
    board = region(".board", "board", lambda: view.board(scene), scene.inputs(), holds_pieces=False, **named)
    return h(
        "section.preview",
        h(
            ".row",
            h("h2", t.say("editor.preview"), tabindex=-1, **editor.seek.on("preview")),
            segments(do.PreviewPlayers(editor.preview.players), t.say("setup.players"), counts),
            segments(do.PreviewStage(editor.preview.stage), t.say("editor.preview"), stages),
            (rules.has_chance or editor.preview.stage == "middle")
            and button(do.Shuffle(), icon("dice"), t.say("editor.shuffle")),
            button(do.UseBox("rules"), icon("book"), t.say("rules.title")),
            button(do.UseBox("differences"), icon("list"), t.say("differences.title")),
        ),
        h("p.small", t.say("editor.preview-current" if editor.verdict.box else "editor.preview-behind")),
        h(".preview-stage", board, h(".cards", open_sheet(scene, editor.preview.sheet))),
        aria_labelledby="preview",
    )


def _footer(editor: Editing) -> Html:
    t, faults = editor.t, len(editor.verdict.faults)
    is_unsaved = editor.slot in editor.drafts.write_errors
    state = "not-saved" if is_unsaved else "saved" if editor.slot in editor.saved else "saves-itself"
    return h(
        "footer",
        h(
            ".status",
            h("p", t.sentences([editor.done, t.say(f"editor.{state}")]), also=classes(warning=is_unsaved)),
            faults > 0
            and button(
                do.FindFault(), icon("warning"), t.say("editor.to-fix", count=faults), id="find-fault"
            ),
            id="editor-status",
        ),
        tool(
            Undo(),
            "undo",
            t.say("table.undo"),
            id="undo",
            aria_disabled=not editor.history.past,
            data_repeats=True,
        ),
        tool(
            Redo(),
            "redo",
            t.say("table.redo"),
            id="redo",
            aria_disabled=not editor.history.future,
            data_repeats=True,
        ),
        button(
            do.ToggleBoard(),
            t.say("editor.show-form" if editor.shows_board else "editor.show-board"),
            id="show-board",
        ),
        button(do.UseBox("play"), icon("play"), t.say("editor.play"), also="primary", id="play"),
    )
