"""The tutorial: four rounds that touch every phase, a field, rivers and a shop."""

from ilha_web.games.jungle_rumble.manual import numbers
from ilha_web.table.lesson import Lesson, Step

LESSON = Lesson(
    seed=0,
    numbers=numbers,
    steps=(
        Step("welcome", "cats"),
        Step("take", moves=("take tiger",)),
        Step("send", moves=("send 2",), replies=("send 1",)),
        Step("feed", "bill", replies=("take raccoon", "send 1")),
        Step("rest", "cats", replies=("take buffalo", "field 0,1", "done")),
        Step("follow", moves=("field 2,0",)),
        Step("wake", moves=("wake",)),
        Step("beaver", moves=("take beaver",)),
        Step("river", moves=("river 1,0 n",)),
        Step("water", moves=("river 2,0 w",), replies=("rest",)),
        Step("monkey", moves=("take monkey",)),
        Step("shop", moves=("hire shop",), replies=("rest", "take tiger", "send 2", "take raccoon")),
        Step("gold", moves=("send 1",)),
        Step("sell", moves=("sell 1 gold",)),
        Step("hunger", "bill"),
        Step("score", "scores"),
        Step("end", "supply"),
    ),
)
