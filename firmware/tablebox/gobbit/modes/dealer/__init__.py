"""Dealer: the box holds the cards."""
