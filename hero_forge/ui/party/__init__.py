"""Several characters at once: the party, its rail and its fight."""
