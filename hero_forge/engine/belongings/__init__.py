"""What a hero has, in every game: money, items, weapons, a body, spells and conditions."""
