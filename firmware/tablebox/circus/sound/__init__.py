"""The circus's tunes, effects and speech."""
