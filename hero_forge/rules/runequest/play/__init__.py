"""Play as both RuneQuests have it. Each game adds its own wounds, penalties and training."""
