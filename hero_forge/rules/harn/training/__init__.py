"""Which occupations are open, and the option points that come with them."""
