"""The colours that code chooses. Those inside a drawing are in its file."""

INK = "#2b2350"
NIGHT = "#1b2048"
WHITE = "#ffffff"
GREY = "#9a97a8"
SLATE = "#5d5878"
CREAM = "#fff6dc"
SAND = "#f3c969"
RED = "#e0403f"
ORANGE = "#f28c28"
YELLOW = "#ffd23f"
GREEN = "#35a562"
BLUE = "#2f80d8"
PURPLE = "#7b4bb7"
LILAC = "#e2d4f5"

BRIGHTS = (RED, YELLOW, GREEN, BLUE, ORANGE, PURPLE)
