"""What fills the page, apart from a game in play."""
