"""The steps, in order."""

from hero_forge.engine.game import AnyGame, Game, Step
from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rqaig import ABOUT
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.play.rules import AdventurerInPlay
from hero_forge.rules.rqaig.prerequisites import prerequisites
from hero_forge.rules.rqaig.profile import profile
from hero_forge.rules.rqaig.settings import all_settings
from hero_forge.rules.rqaig.sheet.pages import sheet
from hero_forge.rules.rqaig.steps.attributes import attributes
from hero_forge.rules.rqaig.steps.background import background
from hero_forge.rules.rqaig.steps.background_choices import background_choices
from hero_forge.rules.rqaig.steps.campaign import campaign
from hero_forge.rules.rqaig.steps.characteristics import characteristics
from hero_forge.rules.rqaig.steps.culture import culture
from hero_forge.rules.rqaig.steps.equipment import equipment
from hero_forge.rules.rqaig.steps.life import life
from hero_forge.rules.rqaig.steps.magical_background import magical_background
from hero_forge.rules.rqaig.steps.paper import paper
from hero_forge.rules.rqaig.steps.profession import profession
from hero_forge.rules.rqaig.steps.spells import spells
from hero_forge.rules.rqaig.tables import TABLE_FILES
from hero_forge.rules.rqaig.version_1 import VERSION_1

STEPS = (
    Step("campaign", "Campaign", "Your gamemaster decides these. If in doubt, leave them be.", campaign),
    Step("characteristics", "Characteristics", "Seven scores describe your body and mind.", characteristics),
    Step(
        "attributes",
        "Attributes",
        "What your characteristics give you. Click a number to see its sum.",
        attributes,
    ),
    Step("culture", "Culture", "Choose the people who raised you.", culture),
    Step("profession", "Profession", "Choose what you did before adventure called.", profession),
    Step(
        "magical_background", "Magical background", "Choose where your magic comes from.", magical_background
    ),
    Step(
        "background_choices",
        "Background choices",
        "Spend your choices on skills, Magic, Wealth or Renown.",
        background_choices,
    ),
    Step("spells", "Spells", "Your level of Magic sets how much you know.", spells),
    Step("equipment", "Possessions", "Your level of Wealth sets how much you can buy.", equipment),
    Step("background", "Name and background", "Say who you are, and what you are known for.", background),
)

LIFE = Step(
    "life", "Belongings and learning", "What you have gained and lost. Nothing here has a price.", life
)
PAPER = Step("paper", "From paper", "Copy the totals from your sheet. Only the name is needed.", paper)


def _fight_reference(tables: Tables) -> list[Band]:
    from hero_forge.rules.rqaig.sheet.fight_reference import fight_reference

    return fight_reference(tables)


def _bestiary(game: AnyGame) -> AnyGame:
    from hero_forge.rules.rqaig.bestiary import bestiary

    return bestiary(game)


GAME = Game(
    ABOUT,
    Adventurer,
    STEPS,
    sheet,
    TABLE_FILES,
    play=AdventurerInPlay,
    bestiary=_bestiary,
    fight_reference=_fight_reference,
    life=LIFE,
    paper=PAPER,
    profile=profile,
    settings=all_settings,
    prerequisites=prerequisites,
    version_1=VERSION_1,
)
