"""The steps that make a person: from the first roll to the traits."""

from hero_forge.engine.game import Step
from hero_forge.rules.harn.attributes import attributes
from hero_forge.rules.harn.birth import birth
from hero_forge.rules.harn.birth_tables import BIRTH_TABLES
from hero_forge.rules.harn.body import body
from hero_forge.rules.harn.family import family
from hero_forge.rules.harn.identity import identity
from hero_forge.rules.harn.person import Person
from hero_forge.rules.harn.rerolls import rerolls
from hero_forge.rules.harn.start import start
from hero_forge.rules.harn.traits import traits
from hero_forge.rules.harn.worksheet import pick

EARLY_TABLES = BIRTH_TABLES
EARLY_STEPS: list[Step[Person]] = [
    Step("start", "Start", "You roll up to three candidates, and then pick one to play.", start),
    Step("birth", "Birth", "What you are, and under which stars you were born.", birth),
    Step("family", "Family", "On Harn, your parent’s trade decides which doors are open.", family),
    Step("body", "Body", "Your health, your build and your looks.", body),
    Step("attributes", "Attributes", "3D6 each. Every skill grows from three of them.", attributes),
    Step("worksheet", "Worksheet", "Compare your candidates, and pick one.", pick),
    Step("rerolls", "Re-rolls", "Switch on any score that you want to risk, or just go on.", rerolls),
    Step("identity", "Identity", "A name, a god and a home.", identity),
    Step("traits", "Traits", "Each pair adds up to 20. Set the first, and the second follows.", traits),
]
