"""The circus's views on a colour screen."""
