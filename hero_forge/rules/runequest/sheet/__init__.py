"""What the sheets of both RuneQuests have in common."""
