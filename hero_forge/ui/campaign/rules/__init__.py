"""A campaign's options and bans, and their summary in words."""
