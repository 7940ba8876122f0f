"""What the bots know of Jungle Rumble."""

from collections.abc import Callable

from ilha.bots.evaluator import Evaluator
from ilha.jungle_rumble.bot.evaluator import JungleEvaluator
from ilha.jungle_rumble.rules.state import JungleState

EVALUATOR: Callable[[JungleState], Evaluator[JungleState]] = JungleEvaluator
