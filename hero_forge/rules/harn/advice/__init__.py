"""What autofill chooses. None of this is a rule."""
