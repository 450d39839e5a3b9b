"""The circus's views on the OLED."""
