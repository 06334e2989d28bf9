"""The gamemaster's screens: a campaign, its tables and its characters."""
