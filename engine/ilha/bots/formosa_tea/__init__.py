"""What the bots know of Formosa Tea."""

from collections.abc import Callable

from ilha.bots.evaluator import Evaluator
from ilha.bots.formosa_tea.evaluator import TeaEvaluator
from ilha.formosa_tea.state import TeaState

EVALUATOR: Callable[[TeaState], Evaluator[TeaState]] = TeaEvaluator
