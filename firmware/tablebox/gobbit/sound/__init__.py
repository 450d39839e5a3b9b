"""Гоббит's tunes, effects and speech."""
