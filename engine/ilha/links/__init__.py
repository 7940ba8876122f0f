"""A game as the code in a link. docs/links.md describes the format."""
