"""HarnMaster II's steps, in order."""

from hero_forge.engine.game import Game, Step
from hero_forge.rules.harn import ABOUT
from hero_forge.rules.harn.calling import calling
from hero_forge.rules.harn.development import development
from hero_forge.rules.harn.early_steps import EARLY_STEPS, EARLY_TABLES
from hero_forge.rules.harn.gear import gear
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.life import life
from hero_forge.rules.harn.money import money
from hero_forge.rules.harn.occupation import occupation
from hero_forge.rules.harn.paper import paper
from hero_forge.rules.harn.play import HarnPlay
from hero_forge.rules.harn.prerequisites import prerequisites
from hero_forge.rules.harn.settings import all_settings
from hero_forge.rules.harn.sheet import sheet
from hero_forge.rules.harn.tables import LATE_TABLES
from hero_forge.rules.harn.talents import talents
from hero_forge.rules.harn.version_1 import VERSION_1

STEPS: list[Step[Adventurer]] = [
    *(Step[Adventurer](step.id, step.title, step.lead, step.run, step.short) for step in EARLY_STEPS),
    Step("talents", "Tongue and talents", "What you speak, and the powers that you were born with.", talents),
    Step("occupation", "Occupation", "Your trade gives you most of your skills.", occupation),
    Step("calling", "Priest or Shek-Pvar", "The training of those who serve a god or study magic.", calling),
    Step("options", "Option points", "Round out your skills as you like.", development),
    Step("money", "Money", "What you earned and were given, and how much of it is left.", money),
    Step("gear", "Gear", "You have clothes and a basic kit. Add weapons, and whatever you can afford.", gear),
]

LIFE = Step("life", "Life since", "What you have found, learnt and lost. Nothing here is charged for.", life)
PAPER = Step("paper", "From paper", "Copy the totals from your sheet. Only the name is needed.", paper)

GAME = Game(
    ABOUT,
    Adventurer,
    STEPS,
    sheet,
    [*EARLY_TABLES, *LATE_TABLES],
    play=HarnPlay,
    life=LIFE,
    paper=PAPER,
    settings=all_settings,
    prerequisites=prerequisites,
    version_1=VERSION_1,
)
