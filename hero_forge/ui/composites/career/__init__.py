"""A career as a timeline, with the occupations that can take over its years."""
