"""Open characters and campaigns, and the files that keep up with them."""
