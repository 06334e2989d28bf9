"""What the two RuneQuests share. It is no game itself."""
