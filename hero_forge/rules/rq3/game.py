"""The eight steps."""

from hero_forge.engine.game import AnyGame, Game, Step
from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rq3 import ABOUT
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.prerequisites import prerequisites
from hero_forge.rules.rq3.profile import profile
from hero_forge.rules.rq3.settings import all_settings
from hero_forge.rules.rq3.sheet.pages import sheet
from hero_forge.rules.rq3.steps.career import career
from hero_forge.rules.rq3.steps.characteristics import characteristics
from hero_forge.rules.rq3.steps.culture import culture
from hero_forge.rules.rq3.steps.equipment import equipment
from hero_forge.rules.rq3.steps.identity import identity
from hero_forge.rules.rq3.steps.life import life
from hero_forge.rules.rq3.steps.magic import magic
from hero_forge.rules.rq3.steps.paper import paper
from hero_forge.rules.rq3.steps.parent import parent
from hero_forge.rules.rq3.steps.skills import skills
from hero_forge.rules.rq3.tables import TABLE_FILES
from hero_forge.rules.rq3.version_1 import VERSION_1

STEPS = (
    Step("identity", "Identity", "Say who you are, and how long you have lived.", identity),
    Step(
        "characteristics",
        "Characteristics",
        "Seven numbers for body and mind. Every skill leans on them.",
        characteristics,
    ),
    Step("culture", "Culture", "Choose or roll the kind of people who raised you.", culture),
    Step("parent", "Parent’s occupation", "Choose or roll the work that you were born to.", parent, "Parent"),
    Step("career", "Career", "Say how you have spent each year since you were 15.", career),
    Step(
        "skills",
        "Skill choices",
        "Choose the weapons and crafts that your years of work went into.",
        skills,
        "Skills",
    ),
    Step("magic", "Magic", "Your upbringing and your work decide how much magic you know.", magic),
    Step("equipment", "Equipment", "Take your kit, put on armour and mind the weight.", equipment),
)

LIFE = Step(
    "life", "Belongings and learning", "What you have gained and lost. Nothing here has a price.", life
)
PAPER = Step("paper", "From paper", "Copy the totals from your sheet. Only the name is needed.", paper)


def _fight_reference(tables: Tables) -> list[Band]:
    from hero_forge.rules.rq3.sheet.fight_reference import fight_reference

    return fight_reference(tables)


def _bestiary(game: AnyGame) -> AnyGame:
    from hero_forge.rules.rq3.bestiary import bestiary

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
