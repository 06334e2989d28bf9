"""The steps of creation, life after it, and the form for an adventurer from paper."""
