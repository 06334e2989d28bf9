"""The Torang Engine's steps, in order."""

from typing import TYPE_CHECKING

from hero_forge.engine.game import AnyGame, Game, Step
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.torang import ABOUT
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.prerequisites import prerequisites
from hero_forge.rules.torang.profile import profile
from hero_forge.rules.torang.settings import all_settings
from hero_forge.rules.torang.sheet.pages import sheet
from hero_forge.rules.torang.steps.background import background
from hero_forge.rules.torang.steps.characteristics import characteristics
from hero_forge.rules.torang.steps.concept import concept
from hero_forge.rules.torang.steps.cult import cult
from hero_forge.rules.torang.steps.equipment import equipment
from hero_forge.rules.torang.steps.life import life
from hero_forge.rules.torang.steps.magic import magic
from hero_forge.rules.torang.steps.occupation import occupation
from hero_forge.rules.torang.steps.origin import origin
from hero_forge.rules.torang.steps.paper import paper
from hero_forge.rules.torang.steps.runes import runes
from hero_forge.rules.torang.steps.skills import skills
from hero_forge.rules.torang.steps.status import status
from hero_forge.rules.torang.steps.tricks import tricks
from hero_forge.rules.torang.tables import TABLE_FILES
from hero_forge.rules.torang.version_1 import VERSION_1

if TYPE_CHECKING:
    from hero_forge.engine.play.rules import Play

STEPS: list[Step[Adventurer]] = [
    Step("concept", "Name and details", "Say who you are. You can come back to this.", concept),
    Step("origin", "Homeland and culture", "Where you live, and who your people are.", origin),
    Step("cult", "Cult", "In Glorantha the gods are real, and teach those who serve them.", cult),
    Step("occupation", "Occupation", "How you earn your bread.", occupation),
    Step("background", "Background", "Let the dice tell of your family and your youth.", background),
    Step("characteristics", "Characteristics", "Seven scores for body, mind and soul.", characteristics),
    Step("status", "Reputation and Status", "Your class, your land and your family’s money.", status),
    Step("skills", "Skills", "What you have learnt to do.", skills),
    Step("tricks", "Combat Tricks", "A skill of 40% earns one trick, 60% two and 80% three.", tricks),
    Step("runes", "Runes", "The forces that made the world also shape you.", runes),
    Step("magic", "Magic", "Nearly everyone in Glorantha knows a spell or two.", magic),
    Step("equipment", "Equipment", "Pack your kit, and spend your cash if you wish.", equipment),
]

LIFE = Step("life", "Gains and losses", "What your adventures have given and taken. No budget applies.", life)
PAPER = Step("paper", "From paper", "Copy the totals from your sheet. Only the name is needed.", paper)


def _play(hero: Adventurer, state: State) -> "Play[Adventurer]":
    from hero_forge.rules.torang.play.rules import TorangPlay

    return TorangPlay(hero, state)


def _fight_reference(tables: Tables) -> list[Band]:
    from hero_forge.rules.torang.sheet.fight_reference import fight_reference

    return fight_reference(tables)


def _bestiary(game: AnyGame) -> AnyGame:
    from hero_forge.rules.torang.bestiary import bestiary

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
