"""Гоббит's views on a colour screen."""
