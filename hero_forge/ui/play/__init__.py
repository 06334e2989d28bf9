"""A character at the table: rolls, wounds, experience and belongings."""
