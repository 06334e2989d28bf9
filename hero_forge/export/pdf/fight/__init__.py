"""A fight on paper: its order of action, its fighters by side, and its log."""
