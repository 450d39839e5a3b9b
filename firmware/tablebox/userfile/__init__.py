"""Reads the TOML files that people write by hand, and says what is wrong with one."""
