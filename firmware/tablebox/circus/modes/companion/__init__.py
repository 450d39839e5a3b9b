"""Companion: the players have the real board."""
