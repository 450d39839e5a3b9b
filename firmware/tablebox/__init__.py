"""A Raspberry Pi box that referees and runs two family games."""

__version__ = "0.2.0"
