"""Steps 1 to 42 make a person out of candidates: their rolls, and the scores that follow."""
