"""Campaigns, checks of characters and of tables, and updates."""
