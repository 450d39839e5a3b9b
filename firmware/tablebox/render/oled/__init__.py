"""Views to the 128×64 pictures of the OLED. A game registers its drawings with `draw`."""
