"""The list of features. To remove one, delete its folder and its name here."""

from ilha_web.features import (
    Feature,
    about,
    advice,
    analysis,
    backup,
    editor,
    home,
    lesson,
    local_game,
    online,
    puzzles,
    record,
    results,
    rules,
    score_pad,
    setup,
    sharing,
    viewer,
)

# Buttons are drawn in this order, and a link goes to the first feature that opens it.
FEATURES: tuple[Feature, ...] = (
    home.FEATURE,
    analysis.FEATURE,
    editor.FEATURE,
    rules.FEATURE,
    sharing.FEATURE,
    setup.FEATURE,
    online.FEATURE,
    viewer.FEATURE,
    local_game.FEATURE,
    lesson.FEATURE,
    puzzles.FEATURE,
    record.FEATURE,
    advice.FEATURE,
    results.FEATURE,
    score_pad.FEATURE,
    backup.FEATURE,
    about.FEATURE,
)
