"""The eight steps of creation, later life, and the form for a character from paper."""
