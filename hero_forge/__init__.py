"""Hero Forge: an offline character builder for d100 tabletop games."""

__version__ = "0.1.0"
