"""The kinds of question that a step can ask."""

from hero_forge.engine.questions.allocation import Allocation, Pool, Target
from hero_forge.engine.questions.assign import Assign, Slot
from hero_forge.engine.questions.base import Limit, Question
from hero_forge.engine.questions.choice import Choice, Pick
from hero_forge.engine.questions.inventory import Catalogue, Inventory
from hero_forge.engine.questions.ledger import Ledger, Pricer
from hero_forge.engine.questions.options import Option, option_for, options_for
from hero_forge.engine.questions.plain import Count, FractionalCount, NumberQuestion, Switch, Text
from hero_forge.engine.questions.roll import DiceQuestion, Roll, TableRoll
from hero_forge.engine.questions.rows import Budget, Rows, Taken
from hero_forge.engine.questions.spend import Spend

__all__ = [
    "Allocation",
    "Assign",
    "Budget",
    "Catalogue",
    "Choice",
    "Count",
    "DiceQuestion",
    "FractionalCount",
    "Inventory",
    "Ledger",
    "Limit",
    "NumberQuestion",
    "Option",
    "Pick",
    "Pool",
    "Pricer",
    "Question",
    "Roll",
    "Rows",
    "Slot",
    "Spend",
    "Switch",
    "TableRoll",
    "Taken",
    "Target",
    "Text",
    "option_for",
    "options_for",
]
