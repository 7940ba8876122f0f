"""The rivals in Formosa Tea, the weakest first. They are Ilha's own invention."""

from ilha_web.ui.cast import Character

CAST = (
    Character("dou", "beginner"),
    Character("jasmine", "novice", "scenter"),
    Character("wang", "novice", "pedlar"),
    Character("finch", "novice", "exporter"),
    Character("shui", "regular", "artisan"),
    Character("cai", "regular", "pedlar"),
    Character("hai", "master", "exporter"),
    Character("lan", "grandmaster", "artisan"),
)
