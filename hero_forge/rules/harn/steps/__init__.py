"""A module for each step, with life after creation and the paper form."""
