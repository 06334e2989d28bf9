"""Choosing one thing, from cards or a menu, or several."""

from hero_forge.ui.questions.choice.cards import ChoiceView, PickView
from hero_forge.ui.questions.choice.menu import MenuView
from hero_forge.ui.questions.choice.other_ways import ChoiceDice, OwnText, id_named

__all__ = ["ChoiceDice", "ChoiceView", "MenuView", "OwnText", "PickView", "id_named"]
