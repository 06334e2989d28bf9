"""A game's tables: their rows, their revisions and a campaign's changes."""
