"""A list that the player adds rows to: in a form, or with a pane to itself."""

from hero_forge.ui.questions.rows.base import RowsView
from hero_forge.ui.questions.rows.in_form import RowsInForm
from hero_forge.ui.questions.rows.in_pane import RowsInPane

__all__ = ["RowsInForm", "RowsInPane", "RowsView"]
