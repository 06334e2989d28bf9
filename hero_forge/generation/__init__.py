"""Answering for the player: one step, a whole character, or a batch from recipes."""
