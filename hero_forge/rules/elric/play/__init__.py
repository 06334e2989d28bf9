"""Elric! at the table."""
