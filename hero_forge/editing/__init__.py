"""Changing one character, with undo, and telling what a change has done."""
