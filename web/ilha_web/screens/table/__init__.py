"""A game at the table, whichever game it is."""
