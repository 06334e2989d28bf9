"""The manual, shipped so that the window can show it."""
