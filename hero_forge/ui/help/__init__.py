"""The manual, and the About box."""
