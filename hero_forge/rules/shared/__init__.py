"""Rules, questions and blocks that any game may use."""
