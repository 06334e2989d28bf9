"""The fight screen: the order, the deed and its dice, the target, and the log."""
