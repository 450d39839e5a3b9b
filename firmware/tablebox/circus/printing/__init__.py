"""A board and its pieces on paper, as a PDF."""
