"""What the rules, the score pad, the editor and the coach need of Formosa Tea."""

from ilha_web.games.definition import GameExtras
from ilha_web.games.formosa_tea.box_pictures import TeaPictures
from ilha_web.games.formosa_tea.coaching import PLACES
from ilha_web.games.formosa_tea.manual import TOPICS, manual
from ilha_web.games.formosa_tea.occasions import occasion
from ilha_web.games.formosa_tea.pad import tally

EXTRAS = GameExtras(manual, tally, TeaPictures(), TOPICS, PLACES, occasion=occasion)
