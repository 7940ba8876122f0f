"""The rules, the player aid and the set-up: a screen of their own from home, and a dialog in play."""
