"""One widget for each kind of composite: a control that answers several questions."""
