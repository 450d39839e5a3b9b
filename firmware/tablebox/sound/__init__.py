"""Turns cues into tunes and effects, and views into speech."""
