"""The life of a game, from its menu to the rematch."""
