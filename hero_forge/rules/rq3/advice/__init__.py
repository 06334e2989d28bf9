"""How autofill chooses, as a player who knows the game would. None of it is a rule."""
