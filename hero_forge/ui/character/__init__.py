"""One open character, in whichever mode."""
