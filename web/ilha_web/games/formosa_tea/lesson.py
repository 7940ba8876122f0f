"""The tutorial: one batch of green tea from the bush to a merchant, beside a rival's."""

from ilha_web.games.formosa_tea.manual import numbers
from ilha_web.table.lesson import Lesson, Step

LESSON = Lesson(
    seed=5589,
    numbers=numbers,
    steps=(
        Step("welcome", "workers"),
        Step("order", "harbour"),
        Step("weather", "weather"),
        Step("harvest", moves=("harvest a1 green",)),
        Step("bud", moves=("bud",), replies=("make green",)),
        Step("make", "estate", moves=("make green",)),
        Step("token", "estate", moves=("gain token aroma",)),
        Step("end-turn", moves=("end",)),
        Step("forecast", "estate"),
        Step("track", "green", replies=("harvest c1 mixed", "step")),
        Step("step", "green", moves=("step",)),
        Step("push", moves=("harvest c2 oolong",)),
        Step("step-again", "green", moves=("step",), replies=("step",)),
        Step("grade", "estate", moves=("end",), replies=("harvest c3 mixed",)),
        Step("finish-batch", moves=("finish green",), replies=("finish green",)),
        Step("export", moves=("export 3 m7 good",)),
        Step("technology", moves=("tech green",)),
        Step("score", "estate"),
        Step("other-ways", "road"),
        Step("pass"),
        Step("overnight", "green"),
        Step("rounds", "timeline"),
    ),
)
