"""The habits of Jungle Rumble's bots: what each style likes, and what tempts the lower levels."""

from ilha.bots.tastes import Style, Taste

STYLES = {
    "shopkeeper": Style(Taste({"shops": 30}, {"shops.count": 600}), {"novice": 60, "master": 120}),
    "miner": Style(
        Taste({"gold": 30}, {"shops.gold": 150}, {"take raccoon": 200}), {"novice": 42, "regular": 55}
    ),
    "hunter": Style(Taste(moves={"take tiger": 170}), {"novice": 33, "grandmaster": 85}),
    "farmer": Style(
        Taste(moves={"take buffalo": 300, "field": 400}),
        {"novice": 45, "master": 150},
    ),
}

# A full larder and a new field, whatever they cost later.
IMPULSES = Taste(features={"household.food": 10, "land.fields": 50})
