"""The circus on the box: Companion and Full."""
