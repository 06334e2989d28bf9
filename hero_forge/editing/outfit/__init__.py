"""Outfitting a hero: what is on sale, what is owned, and each action as a set of answers."""
