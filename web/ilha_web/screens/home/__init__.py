"""The home screen: the two games, and those that are saved."""
