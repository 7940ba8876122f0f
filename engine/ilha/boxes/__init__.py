"""Boxes of somebody's own: their schemas, their checks and their files."""
