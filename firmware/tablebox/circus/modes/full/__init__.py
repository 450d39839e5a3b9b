"""Full: the box holds the board."""
