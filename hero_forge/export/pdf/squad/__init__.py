"""The squad sheet: several characters to a page, each with attacks, spells, armour and wound boxes."""
