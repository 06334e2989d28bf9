"""The program and its window, which puts the screens together. No screen imports this package."""
