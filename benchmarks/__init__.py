"""Measures the program against its goals. See contributing/speed.md."""
