"""Where on the board each of the coach's claims can be seen, so that its card keeps clear."""

# By kind of claim: words of `data-place`, filled with the claim's fields.
PLACES = {
    "finishes-better": "factory-{seat}-{track}",
    "heads-better": "factory-{seat}-{track}",
    "bigger-batch": "factory-{seat}-{track}",
    "drier-batch": "factory-{seat}-{track}",
    "more-aroma": "factory-{seat}-{track}",
    "starts-batch": "factory-{seat}-{track}",
    "richer-scent": "factory-{seat}-scented",
    "rival-heads-worse": "track-{track}",
    "master-nearer": "track-{track}",
    "exports": "merchant-{merchant}",
    "leaves-merchant": "merchant-{merchant}",
    "can-serve": "merchant-{merchant}",
    "more-of-tea": "baskets-{seat}",
    "more-leaves": "baskets-{seat}",
    "drier-leaves": "baskets-{seat}",
    "more-stored": "store-{seat}",
    "higher-tech": "techs-{seat}",
    "merchants-pay": "techs-{seat}",
    "more-buds": "household-{seat}",
    "more-perks": "household-{seat}",
    "more-workers": "home-{seat}",
    "wastes-workers": "home-{seat}",
}
