"""Where on the board each of the coach's claims can be seen, so that its card keeps clear."""

# By kind of claim: words of `data-place`, filled with the claim's fields.
PLACES = {
    "goes-hungry": "bill-{seat}",
    "smaller-bill": "bill-{seat}",
    "leaves-card": "animal-{card}",
    "ends-ahead": "supply",
    "ends-behind": "supply",
    # The shop that a claim speaks of may not be open yet, so these name the whole yard.
    "shop-points": "yard-{seat}",
    "more-shops": "yard-{seat}",
    "more-helpers": "awake-{seat}",
    "more-awake": "awake-{seat}",
    "more-food": "food-{seat}",
    "more-gold": "gold-{seat}",
    "more-watered": "land-{seat}",
    "river-points": "land-{seat}",
    "more-fields": "land-{seat}",
    "room-for-rivers": "land-{seat}",
}
