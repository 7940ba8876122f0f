"""What the rules, the score pad, the editor and the coach need of Jungle Rumble."""

from ilha_web.games.box_pictures import BoxPictures
from ilha_web.games.definition import GameExtras
from ilha_web.games.jungle_rumble.coaching import PLACES
from ilha_web.games.jungle_rumble.manual import TOPICS, manual
from ilha_web.games.jungle_rumble.occasions import occasion
from ilha_web.games.jungle_rumble.pad import tally

EXTRAS = GameExtras(manual, tally, BoxPictures(), TOPICS, PLACES, occasion=occasion)
