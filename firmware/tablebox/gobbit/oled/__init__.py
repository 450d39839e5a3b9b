"""Гоббит's views on the OLED."""
