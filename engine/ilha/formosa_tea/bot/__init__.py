"""What the bots know of Formosa Tea."""

from collections.abc import Callable

from ilha.bots.evaluator import Evaluator
from ilha.formosa_tea.bot.evaluator import TeaEvaluator
from ilha.formosa_tea.rules.state import TeaState

EVALUATOR: Callable[[TeaState], Evaluator[TeaState]] = TeaEvaluator
