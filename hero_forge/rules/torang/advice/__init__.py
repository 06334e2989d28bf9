"""What autofill prefers. None of it is a rule."""
