"""Checking and editing a campaign's rows."""
