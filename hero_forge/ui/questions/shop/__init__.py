"""A list that the player adds rows to: in a form, or with a pane to itself."""

from hero_forge.ui.questions.shop.base import RowsView
from hero_forge.ui.questions.shop.in_form import ShopView
from hero_forge.ui.questions.shop.in_pane import ShopPane

__all__ = ["RowsView", "ShopPane", "ShopView"]
