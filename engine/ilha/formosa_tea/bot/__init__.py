"""What the bots know of Formosa Tea: its evaluator, and the trained weights beside it."""

from pathlib import Path

from ilha.bots.evaluator import BotDefinition
from ilha.formosa_tea.bot.evaluator import TeaEvaluator
from ilha.formosa_tea.bot.styles import STYLES
from ilha.formosa_tea.rules.state import TeaState

BOT = BotDefinition[TeaState](TeaEvaluator, weights_folder=Path(__file__).parent, styles=STYLES)
