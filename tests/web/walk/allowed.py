"""What each command may do to what is stored already. Adding an entry, or moves to a game, needs no line.

A change is `KIND.FIELD`, where KIND is a storage key up to its first colon, and FIELD is a field of that
entry's JSON. An entry that leaves its key is `KIND.binned` if the bin has it, `bin.restored` if it has come
out of the bin, and otherwise `KIND.gone`. `*` stands for anything.
"""

# The page keeps these up by itself. Nobody entered them.
HOUSEKEEPING = "cache.* bin-beside.* aided.* exercise.* chapter.* puzzle*.* line-up.* *.time *.format"

# Each line has commands by the names that the markup gives them, and what they may change.
# The walk's own steps, such as `reload`, `back`, `address` and `midnight`, may change nothing.
ALLOWED = {
    "choose": "settings.*",
    # At a table.
    "undo undo-anyway take-back": "game.moves",
    "rename-seat": "game.names",
    "give-seat": "game.seats",
    "take-seat take-seat-too return-seat": "game.seats game.names",  # Only its own seats' names are watched.
    "title-link comment-here remove-comment": "notes.*",
    # Saved games and the bin.
    "set-title": "game.title",
    "delete-save": "game.binned notes.gone",
    "restore": "bin.* notes.* result.* game.title game.seats box.title box.checked",
    "erase": "bin.gone game.gone box.gone result.gone notes.gone",
    "import-as import-more": "settings.* pad.* game.title game.seats box.title box.checked",
    # The score pad.
    "set-cell": "pad.texts",
    "pad-players": "pad.players",
    "pad-box": "pad.box pad.values pad.ticked",
    "tick-card": "pad.ticked",
    "clear-pad unclear-pad": "pad.*",
    "record-pad": "result.*",
    # The record, and Compare results.
    "save-result": "result.names result.scores result.sheets",
    "remove-result": "result.binned",
    "tabulate clear-results": "compared.*",
    # The rules.
    "tick-step clear-ticks": "checklist.*",
    # The box editor.
    "title-draft": "box.title",
    "tick-table import-box read-as keep-box": "box.checked",
    "set-text set-own-name set-flag set-word set-amount": "box.forms box.checked box.strays",
    "add-entry remove-entry move-entry reset-table": "box.forms box.checked box.strays",
    "import-csv use-cells replace-rows forget-unknown-fields": "box.forms box.checked box.strays",
    "extend undo redo": "box.*",
    "delete-draft": "box.binned",
}


def allowed_to(command):
    """The patterns of the changes that the command of that name may make."""
    return [one for names, changes in ALLOWED.items() if command in names.split() for one in changes.split()]
