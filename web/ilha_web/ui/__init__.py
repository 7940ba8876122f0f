"""Markup, widgets and the controls that a board is made of."""
