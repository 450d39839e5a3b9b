"""The circus on the box: Companion, Full and the lesson."""
