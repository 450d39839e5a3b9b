"""Menus, joining, preferences and guides: the screens that every game shares."""
