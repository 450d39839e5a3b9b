"""Гоббит on the box: Referee, Dealer and the lesson."""
