"""Referee: the players hold real cards."""
