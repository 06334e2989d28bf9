"""RuneQuest III at the table."""
