"""Non-player characters by the dozen: recipes, the batch, and the ways on to the fight and the printer."""
