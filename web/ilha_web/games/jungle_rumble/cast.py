"""The rivals in Jungle Rumble, the weakest first. They are Ilha's own invention."""

from ilha_web.ui.cast import Character

CAST = (
    Character("mochi", "beginner"),
    Character("pudding", "novice", "farmer"),
    Character("nugget", "novice", "miner"),
    Character("pearl", "novice", "shopkeeper"),
    Character("chilli", "regular", "hunter"),
    Character("taro", "regular", "farmer"),
    Character("sesame", "master", "shopkeeper"),
    Character("cloud", "grandmaster", "hunter"),
)
