"""Lays any board out as a spiral and draws it in SVG, for the colour screen and for paper."""
