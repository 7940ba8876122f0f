"""The tutorial: one batch of green tea from the bush to a merchant, beside a rival's."""

from ilha_web.games.formosa_tea.manual import numbers
from ilha_web.table.lesson import Lesson, Step

LESSON = Lesson(
    seed=5589,
    numbers=numbers,
    steps=(
        Step("welcome", "workers"),
        Step("order", "merchants"),
        Step("weather", "weather"),
        Step("harvest", moves=("harvest a1 green",)),
        Step("bud", moves=("bud",), replies=("make green",)),
        Step("make", "factories", moves=("make green",)),
        Step("token", "plate", moves=("gain token aroma",)),
        Step("end-turn", moves=("end",)),
        Step("forecast", "factories"),
        Step("track", "track-2", replies=("harvest c1 mixed", "step")),
        Step("step", "track-2", moves=("step",)),
        Step("push", moves=("harvest c2 oolong",)),
        Step("step-again", "track-2", moves=("step",), replies=("step",)),
        Step("grade", "factories", moves=("end",), replies=("harvest c3 mixed",)),
        Step("finish-batch", moves=("finish green",), replies=("finish green",)),
        Step("export", moves=("export 3 m7 good",)),
        Step("technology", moves=("tech green",)),
        Step("score", "plate"),
        Step("other-ways", "road"),
        Step("pass"),
        Step("overnight", "track-2"),
        Step("rounds", "events"),
    ),
)
