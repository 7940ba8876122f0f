"""The habits of Jungle Rumble's bots: what each style likes, and what tempts the lower levels."""

from ilha.bots.tastes import Taste

STYLES = {
    "shopkeeper": Taste({"shops": 50}, {"shops.count": 200}),
    "miner": Taste({"gold": 50}, {"shops.gold": 200}),
    "hunter": Taste({"food": 100}),
    "farmer": Taste({}, {"land.fields": 100}),
}

# A full larder and a new field, whatever they cost later.
IMPULSES = Taste(features={"household.food": 10, "land.fields": 50})
