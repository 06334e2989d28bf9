"""Editing a campaign's tables, and checking their rows against the book."""
