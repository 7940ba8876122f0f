"""What the bots know of Jungle Rumble: its evaluator, and the trained weights beside it."""

from pathlib import Path

from ilha.bots.evaluator import BotDefinition
from ilha.jungle_rumble.bot.evaluator import JungleEvaluator
from ilha.jungle_rumble.bot.styles import STYLES
from ilha.jungle_rumble.rules.state import JungleState

BOT = BotDefinition[JungleState](JungleEvaluator, weights_folder=Path(__file__).parent, styles=STYLES)
