"""HarnMaster II's steps, in order."""

from typing import TYPE_CHECKING, Any

from hero_forge.engine.game import AnyGame, Game, Step
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.rules.harn import ABOUT
from hero_forge.rules.harn.birth_tables import BIRTH_TABLES
from hero_forge.rules.harn.fight_tables import FIGHT_TABLES
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.prerequisites import prerequisites
from hero_forge.rules.harn.profile import profile
from hero_forge.rules.harn.settings import all_settings
from hero_forge.rules.harn.sheet.pages import sheet
from hero_forge.rules.harn.steps.attributes import attributes
from hero_forge.rules.harn.steps.birth import birth
from hero_forge.rules.harn.steps.body import body
from hero_forge.rules.harn.steps.calling import calling
from hero_forge.rules.harn.steps.equipment import equipment
from hero_forge.rules.harn.steps.family import family
from hero_forge.rules.harn.steps.identity import identity
from hero_forge.rules.harn.steps.money import money
from hero_forge.rules.harn.steps.occupation import occupation
from hero_forge.rules.harn.steps.options import options
from hero_forge.rules.harn.steps.rerolls import rerolls
from hero_forge.rules.harn.steps.start import start
from hero_forge.rules.harn.steps.talents import talents
from hero_forge.rules.harn.steps.traits import traits
from hero_forge.rules.harn.steps.worksheet import worksheet
from hero_forge.rules.harn.tables import LATE_TABLES
from hero_forge.rules.harn.version_1 import VERSION_1

if TYPE_CHECKING:
    from hero_forge.engine.play.rules import Play

STEPS: list[Step[Adventurer]] = [
    Step("start", "Candidates", "You roll up to three people, and then keep one to play.", start),
    Step("birth", "Birth", "What you are, and under which stars you were born.", birth),
    Step("family", "Family", "On Harn, your parent’s trade decides which doors are open.", family),
    Step("body", "Body", "Your build and your looks.", body),
    Step("attributes", "Attributes", "3D6 each. Every skill grows from three of them.", attributes),
    Step("worksheet", "Worksheet", "The people you could be. Keep one.", worksheet),
    Step(
        "rerolls",
        "Re-rolls",
        "Risk any of these once, or just go on. The new result stands, even if it is worse.",
        rerolls,
    ),
    Step("identity", "Identity", "A name, a god and a home.", identity),
    Step("traits", "Traits", "Your character, in ten pairs of opposites.", traits),
    Step("talents", "Tongue and talents", "What you speak, and the powers that you were born with.", talents),
    Step("occupation", "Occupation", "Your trade gives you most of your skills.", occupation),
    Step("calling", "Priest or Shek-Pvar", "The training of those who serve a god or study magic.", calling),
    Step("options", "Option points", "Round out your skills as you like.", options),
    Step("money", "Money", "What you earned and were given, and how much of it is left.", money),
    Step(
        "gear",
        "Gear",
        "You have clothes, a basic kit and your trade’s tools. Add weapons, and what you can afford.",
        equipment,
    ),
]


# None of these is needed to roll and print a hero, so they are imported on first use.
def _life(ask: Interview, hero: Adventurer) -> None:
    from hero_forge.rules.harn.steps.life import life

    life(ask, hero)


def _paper(ask: Interview, hero: Adventurer) -> None:
    from hero_forge.rules.harn.steps.paper import paper

    paper(ask, hero)


def _play(hero: Adventurer, state: State) -> "Play[Adventurer]":
    from hero_forge.rules.harn.play.rules import HarnPlay

    return HarnPlay(hero, state)


def _fight_reference(tables: Tables) -> list[Band]:
    from hero_forge.rules.harn.sheet.fight_reference import fight_reference

    return fight_reference(tables)


def _creature_tables() -> list[TableFile[Any]]:
    from hero_forge.rules.harn.creature_tables import CREATURE_TABLES

    return CREATURE_TABLES


def _bestiary(game: AnyGame) -> AnyGame:
    from hero_forge.rules.harn.bestiary import bestiary

    return bestiary(game)


LIFE = Step("life", "Life since", "What you have found, learnt and lost. Nothing here is charged for.", _life)
PAPER = Step("paper", "From paper", "Copy the totals from your sheet. Only the name is needed.", _paper)

GAME = Game(
    ABOUT,
    Adventurer,
    STEPS,
    sheet,
    [*BIRTH_TABLES, *LATE_TABLES, *FIGHT_TABLES],
    play=_play,
    bestiary=_bestiary,
    more_tables=_creature_tables,
    fight_reference=_fight_reference,
    life=LIFE,
    paper=PAPER,
    profile=profile,
    settings=all_settings,
    prerequisites=prerequisites,
    version_1=VERSION_1,
)
