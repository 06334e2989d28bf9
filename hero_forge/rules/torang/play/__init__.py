"""The Torang Engine at the table."""
