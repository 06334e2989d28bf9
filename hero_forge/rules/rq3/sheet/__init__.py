"""The adventurer sheet."""
