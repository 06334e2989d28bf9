"""The menu bar: one module for each menu."""
