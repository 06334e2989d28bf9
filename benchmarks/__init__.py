"""Measures the program against its goals. See docs/speed.md."""
