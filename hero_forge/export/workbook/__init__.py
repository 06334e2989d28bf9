"""A game's tables in a spreadsheet, and back."""
