"""Fenland, a small game of our own invention. All but its tables and one step come from the shared code."""

from hero_forge.engine.about import About

ABOUT = About("fenland", "Fenland", "A game for the tests", "Eels, reeds and mud.", "#2F6B4F", "#8FD3B0")
