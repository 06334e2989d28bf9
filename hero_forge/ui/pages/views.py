"""Which widget draws each kind of question."""

from typing import Any

from hero_forge.engine.composites.career import Career
from hero_forge.engine.composites.comparison import Comparison
from hero_forge.engine.composites.opposites import Opposites
from hero_forge.engine.composites.outfit import Outfit
from hero_forge.engine.questions import (
    Assign,
    Choice,
    DiceQuestion,
    Inventory,
    NumberQuestion,
    Pick,
    Question,
    Spend,
    Switch,
    Text,
)
from hero_forge.engine.questions.reroll import Reroll
from hero_forge.engine.steps.page import Composite
from hero_forge.ui.chooser.view import Chooser
from hero_forge.ui.composites.career.view import CareerView
from hero_forge.ui.composites.comparison import ComparisonView
from hero_forge.ui.composites.opposites import OppositesView
from hero_forge.ui.composites.outfit.view import OutfitView
from hero_forge.ui.questions.assign import AssignView
from hero_forge.ui.questions.base import CompositeView, QuestionView
from hero_forge.ui.questions.choice import ChoiceView, MenuView, PickView
from hero_forge.ui.questions.dice import RerollCard, RollCard
from hero_forge.ui.questions.inventory import InventoryView
from hero_forge.ui.questions.plain import CountView, NotesView, SwitchView, TextView
from hero_forge.ui.questions.points.view import AdjustView, SpendView
from hero_forge.ui.questions.rows import RowsInForm, RowsInPane


def view_for(question: Question[Any]) -> type[QuestionView[Any]]:
    match question:
        case Text():
            return NotesView if question.long else TextView
        case Reroll():
            return RerollCard
        case Switch():
            return SwitchView
        case NumberQuestion():
            return CountView
        case Choice() if question.alone:
            return Chooser
        case Choice():
            return MenuView if question.menu else ChoiceView
        case DiceQuestion():
            return RollCard
        case Pick():
            return PickView
        case Assign():
            return AssignView
        case Inventory():
            return InventoryView
        case Spend():
            return AdjustView if any(target.roll for target in question.targets) else SpendView
    return RowsInPane if question.alone else RowsInForm


def composite_view_for(composite: Composite) -> type[CompositeView[Any]]:
    match composite:
        case Career():
            return CareerView
        case Comparison():
            return ComparisonView
        case Outfit():
            return OutfitView
        case Opposites():
            return OppositesView
    raise TypeError(f"No widget draws a {type(composite).__name__}.")
