"""The pieces that every game's sheet is made of, by subject."""
