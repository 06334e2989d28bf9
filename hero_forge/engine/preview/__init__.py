"""What an option would do. The character is evaluated with that answer, and compared with one without."""
