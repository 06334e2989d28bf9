"""The sheet, as blocks that the screen, the PDF and the stat block all draw."""
