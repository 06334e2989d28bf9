"""The steps of creation, the paper form and later life, with what only they share."""
