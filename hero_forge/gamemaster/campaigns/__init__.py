"""A campaign as a whole: its settings, its tables, and how two differ."""
