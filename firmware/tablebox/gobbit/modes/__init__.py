"""Гоббит on the box: Referee and Dealer."""
