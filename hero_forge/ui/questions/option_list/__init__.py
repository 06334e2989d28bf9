"""Options as a list that can be searched: the one that menus, shops and dialogs all use."""

from hero_forge.ui.questions.option_list.finder import OptionFinder
from hero_forge.ui.questions.option_list.popup import OptionPopup
from hero_forge.ui.questions.option_list.stock import Stock, common_help, found_by, price_text, starred_in
from hero_forge.ui.questions.option_list.view import OptionList

__all__ = [
    "OptionFinder",
    "OptionList",
    "OptionPopup",
    "Stock",
    "common_help",
    "found_by",
    "price_text",
    "starred_in",
]
