"""The table in which points are spent."""
