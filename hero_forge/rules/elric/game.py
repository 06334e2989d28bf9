"""The eleven steps."""

from typing import TYPE_CHECKING

from hero_forge.engine.game import AnyGame, Game, Step
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.elric import ABOUT
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.prerequisites import prerequisites
from hero_forge.rules.elric.profile import profile
from hero_forge.rules.elric.settings import all_settings
from hero_forge.rules.elric.sheet.pages import sheet
from hero_forge.rules.elric.steps.age import age
from hero_forge.rules.elric.steps.allegiance import allegiance
from hero_forge.rules.elric.steps.characteristics import characteristics
from hero_forge.rules.elric.steps.equipment import equipment
from hero_forge.rules.elric.steps.feature import feature
from hero_forge.rules.elric.steps.life import life
from hero_forge.rules.elric.steps.occupation import occupation
from hero_forge.rules.elric.steps.package import package
from hero_forge.rules.elric.steps.paper import paper
from hero_forge.rules.elric.steps.past import past
from hero_forge.rules.elric.steps.points import derived_figures
from hero_forge.rules.elric.steps.power import power
from hero_forge.rules.elric.tables import TABLE_FILES
from hero_forge.rules.elric.version_1 import VERSION_1

if TYPE_CHECKING:
    from hero_forge.engine.play.rules import Play

STEPS = (
    Step(
        "characteristics",
        "Name and characteristics",
        "Roll two dice and add 6 for each. Power has its own step later.",
        characteristics,
        "Characteristics",
    ),
    Step(
        "power", "Power", "Roll for Power. If you want magic and fall short, you can bargain for more.", power
    ),
    Step(
        "points",
        "Hit points, magic points and rolls",
        "These follow from your characteristics, and change when they do.",
        derived_figures,
        "Points and rolls",
    ),
    Step(
        "package",
        "Gender and skill package",
        "Say who you are, and fill in what your package leaves open.",
        package,
        "Skill package",
    ),
    Step("occupation", "Occupation", "What your living taught you.", occupation),
    Step(
        "feature", "Distinctive feature", "Choose or roll the thing that people remember about you.", feature
    ),
    Step("age", "Age and money", "Start young, or grow older and know more.", age),
    Step(
        "allegiance",
        "Allegiance",
        "Your deeds earn points with Chaos, Law and the Balance. A lead of 20 lets you declare for one.",
        allegiance,
    ),
    Step(
        "equipment",
        "Armour, weapon and horse",
        "Everyone sets out with money for armour, and a horse with its saddle and bridle.",
        equipment,
        "Equipment",
    ),
    Step(
        "past",
        "Homeland and heirloom",
        "One keepsake, and as much of a past as you like.",
        past,
        "Background",
    ),
)

LIFE = Step("life", "Gains and losses", "What the road has given and taken. No budget applies.", life)
PAPER = Step("paper", "From paper", "Copy the totals from your sheet. Only the name is needed.", paper)


def _play(hero: Adventurer, state: State) -> "Play[Adventurer]":
    from hero_forge.rules.elric.play.rules import ElricPlay

    return ElricPlay(hero, state)


def _fight_reference(tables: Tables) -> list[Band]:
    from hero_forge.rules.elric.sheet.fight_reference import fight_reference

    return fight_reference(tables)


def _bestiary(game: AnyGame) -> AnyGame:
    from hero_forge.rules.elric.bestiary import bestiary

    return bestiary(game)


GAME = Game(
    ABOUT,
    Adventurer,
    STEPS,
    sheet,
    TABLE_FILES,
    play=_play,
    bestiary=_bestiary,
    fight_reference=_fight_reference,
    life=LIFE,
    paper=PAPER,
    profile=profile,
    settings=all_settings,
    prerequisites=prerequisites,
    version_1=VERSION_1,
)
