"""The user's folder: where it is, what is in it, which file a save goes to, and what is kept of before."""
