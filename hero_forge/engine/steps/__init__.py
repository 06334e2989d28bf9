"""Running one step: what it asks with, what limits it, and the page that it leaves."""
