"""A Raspberry Pi box that referees and runs two family games."""

__version__ = "0.3.0"
