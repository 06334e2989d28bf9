"""All that is stored: a character's answers and log, and a campaign. It is plain, frozen data."""
