"""The outfit screen: suits and packs, one shop, the figure, and what is owned."""
