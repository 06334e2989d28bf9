"""The widget for a big choice: its options in a list, and what the highlighted one would give."""
