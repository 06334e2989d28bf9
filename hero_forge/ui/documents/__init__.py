"""Open characters, and the files that keep up with them."""
