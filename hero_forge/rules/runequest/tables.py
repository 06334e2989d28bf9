"""The tables of a fight, and the bestiary. Each RuneQuest has its own copy of them."""

from fractions import Fraction
from typing import Annotated, Literal

from hero_forge.engine.fight.chance import Level
from hero_forge.engine.tables.marks import DiceSum, Entries, Natural, OneOf, Pattern, Refers, Within
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import ROLLED, Ranges, TableFile
from hero_forge.rules.shared.creatures.tables import AttackRow, UsualCreatureRow
from hero_forge.rules.shared.fumbles import Fumble

Outcome = Literal["nothing", "blunted", "lands"]
"""A blow that is `blunted` lands less the points of what parried it."""
Impales = Literal["no", "yes", "thrust"]
"""With `thrust`, it impales only when its wielder says so."""
ActsAs = Literal["head", "chest", "abdomen", "arm", "leg"]
D20 = Annotated[int, Within(1, 20)]
BRITTLE, HALVES_BLOWS, REGENERATES = "brittle", "halves_blows", "regenerates"


class Outcomes(Row):
    """Its id is the attack's level. No defence counts as a failed dodge."""

    parry_critical: Outcome
    parry_special: Outcome
    parry_success: Outcome
    parry_failure: Outcome
    parry_fumble: Outcome
    dodge_critical: Outcome
    dodge_special: Outcome
    dodge_success: Outcome
    dodge_failure: Outcome
    dodge_fumble: Outcome

    def against(self, defence: str, level: Level) -> Outcome:
        outcome: Outcome = getattr(self, f"{defence}_{level.id}")
        return outcome


class Mishap(Fumble):
    """It may `strike` an ally, `expose` the fumbler to the foe's blow, or be rolled `again`."""

    does: Literal["nothing", "fall", "drop", "chip", "strike", "expose", "again"] = "nothing"
    amount: DiceSum = "0"  # the metres that a weapon flies, the points that it loses, or the further rolls
    level: Literal["success", "special", "critical"] = "success"  # of the blow
    alone: Annotated[int, Within(0, 100)] = 0  # the roll that is read by one who has no ally


class Treatment(Row):
    points: DiceSum


class WeaponUse(Row):
    """A weapon with no row here takes one hand, and never impales."""

    id: Annotated[str, Refers("weapons", owner=True)]
    impales: Impales = "no"
    two_handed: bool = False
    couched: bool = False  # in a charge, it takes the mount's damage bonus


class Beast(UsualCreatureRow):
    APP: DiceSum = ""
    body_plan: Annotated[str, Refers("body_plans", column="plan")] = ""  # with none, it is all of one piece
    # Where its armour is not what `worn` says
    worn_at: Annotated[Entries, Pattern(r"(head|chest|abdomen|arm|leg) [0-9]{1,2}", "head 4")] = ()
    quirks: Annotated[Entries, OneOf(BRITTLE, HALVES_BLOWS, REGENERATES)] = ()
    routine: Annotated[Entries, Refers("creature_attacks")] = ()  # the attacks that it makes in one round


class BeastAttack(AttackRow):
    strike_rank: Natural = 3
    impales: Impales = "no"
    two_handed: bool = False


class BeastLocation(Row):
    plan: str
    plan_name: str = ""
    location: Annotated[str, Pattern(r"[a-z0-9_]+", "left_wing")]
    melee_low: D20
    melee_high: D20
    missile_low: D20
    missile_high: D20
    share: Annotated[Fraction, Within(0, 1)]  # of the hit points
    acts_as: ActsAs


EXCHANGES = TableFile("exchanges", Outcomes, "Attack and defence", fixed=True)
ATTACK_FUMBLES = TableFile("attack_fumbles", Mishap, "Attack fumbles", ranges=ROLLED)
PARRY_FUMBLES = TableFile("parry_fumbles", Mishap, "Parry fumbles", ranges=ROLLED)
TREATMENTS = TableFile("treatments", Treatment, "First aid and rest", fixed=True)
CREATURE_ATTACKS = TableFile("creature_attacks", BeastAttack, "Creatures’ attacks")
BODY_PLANS = TableFile(
    "body_plans", BeastLocation, "Creatures’ hit locations",
    ranges=tuple(Ranges(f"{by}_low", f"{by}_high", per="plan", rolled=False) for by in ("melee", "missile")),
)  # fmt: skip
FIGHT_TABLES = EXCHANGES, ATTACK_FUMBLES, PARRY_FUMBLES, TREATMENTS
