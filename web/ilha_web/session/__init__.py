"""A game being played: who decides, undo, the bots and saving. There is no HTML here."""
