"""A game in play, whichever game it is."""
