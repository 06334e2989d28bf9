"""The sheet's blocks on the screen."""
