"""The kinds of composite: one control that answers several questions."""
