"""Prepares a card, so that a Pi installs the box by itself. `system/` is what then runs there."""
