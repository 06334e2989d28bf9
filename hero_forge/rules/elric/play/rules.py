"""Elric! at the table: rolls, spells and experience."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.fighting import Arm, ArmHeadings
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move, Play, Turn
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.scores import AnyScore, DiceScore, Score, percent
from hero_forge.engine.sheet.blocks import Block, Column, Facts, Line, Listing, cell_text
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import d100_face, divide_up, signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.belongings import damage_cell, handling, hindrance, listed_suit
from hero_forge.rules.elric.borrowed import EXPERIENCE_GAIN, HINDERED_ROLLS, ORDER_OF_ACTION, RESISTANCE
from hero_forge.rules.elric.combat_tables import DODGE_PENALTY
from hero_forge.rules.elric.hero import BAREHEADED, SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.play.checks import CRITICAL, FAILURE, IMPALE, SUCCESS, level_of
from hero_forge.rules.elric.play.health import Health
from hero_forge.rules.elric.spells import spells_in_words
from hero_forge.rules.elric.tables import EXPERIENCE, HORSE
from hero_forge.rules.shared.sheet.scores import own_facts, score_list
from hero_forge.rules.shared.sheet.spells import resisted_effect

DODGES, EXPERIENCE_DIE = "dodges", "experience_die"
LEAD_TO_DECLARE = 20
_FIGURES = (
    Column(width=3),
    Column("Skill", 1.2, "right", "strong"),
    Column("Damage", 2.4, "right", "strong"),
)


def _blow(skill: str) -> str:
    """The mark that carries a critical or an impale from an attack to its damage."""
    return f"blow_{skill}"


class ElricPlay(Play[Adventurer]):
    secret_rolls = (
        "listen",
        "search",
        "scent_taste",
        "insight",
        "track",
        "hide",
        "move_quietly",
        "idea",
        "luck",
    )
    fight_scores = "dodge", "major_wound", "move"
    arm_headings = ArmHeadings(points="HP")

    def __init__(self, hero: Adventurer, state: State) -> None:
        super().__init__(hero, state)
        self.borrowed_rules = ORDER_OF_ACTION, EXPERIENCE_GAIN, hero.tables[EXPERIENCE]
        self.health = Health(hero, state)
        self.forces = (hero.chaos, hero.balance, hero.law)

    def gauges(self) -> Sequence[Gauge]:
        hero, health = self.hero, self.health
        note = f"Major wound {hero.major_wound.value}"
        if armour := hero.body().chest.armour:
            note += f" · armour {armour.shown}"
        return [
            Gauge("hit_points", "Hit points", health.hit_points, hero.hit_points.value, note),
            Gauge("magic_points", "Magic points", health.magic_points, hero.magic_points.value),
            Gauge(DODGES, "Dodges this round", self.state.counts[DODGES], None, "Each costs the next 30"),
        ]

    def lasting_gauges(self) -> Sequence[Gauge]:
        return [replace(gauge, note="") for gauge in self.gauges() if gauge.id != DODGES]

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == DODGES else super().bound(counter)

    def conditions(self) -> Sequence[Condition]:
        return self.health.conditions()

    def arm(self, weapon: Weapon) -> Arm:
        return super().arm(weapon)._replace(damage=cell_text(damage_cell(weapon)))

    def weapons(self) -> Sequence[Block]:
        """Several of one weapon have one line. A creature's species and Move follow, and then any spells."""
        lines = {
            weapon.damage: Line((weapon.name, weapon.attack, damage_cell(weapon)), basis=weapon)
            for weapon in self.at_hand()
        }
        blocks: list[Block] = [Listing("Weapons", _FIGURES, list(lines.values()))]
        if facts := own_facts(self.hero):
            blocks.append(Facts(facts))
        if self.hero.spells:
            blocks.append(spells_in_words(self.hero.spells.values()))
        return blocks

    def skills(self) -> Sequence[Listing]:
        hero = self.hero
        armed = [skill for skill in self._skills if hero.skill_rows[skill.id].kind != "general"]
        groups = [
            score_list("General", [skill for skill in self._skills if skill not in armed]),
            score_list("Fighting", armed),
            score_list("Characteristic rolls", [roll for roll in hero.rolls.values() if not roll.missing]),
            score_list("Allegiance", self.forces),
        ]
        if hero.has_horse:
            table, lines = hero.tables[HORSE], []
            for id, chance in hero.horse_skills.items():
                lines.append(Line((table[id].name, chance)))
                if id in hero.horse_damage:
                    lines.append(Line((f"{table[id].name} damage", hero.horse_damage[id])))
            groups.append(Listing(f"{hero.horse_name or 'Horse'}’s skills", groups[0].columns, lines))
        return groups

    @property
    def _skills(self) -> list[Score]:
        return sorted(self.hero.scores.skills.values(), key=lambda skill: skill.label.casefold())

    def can_roll(self, figure: AnyScore) -> bool:
        if isinstance(figure, DiceScore):
            return figure is not self.hero.damage_bonus
        return not figure.missing and (figure.form is percent or figure.id in self.hero.characteristics)

    def chance(self, score: Score) -> int:
        return self.standing_chance(score) - self._dodge_penalty(score)

    def standing_chance(self, score: Score) -> int:
        chance = super().chance(score)
        return 5 * chance if score.id in self.hero.characteristics else chance

    def _dodge_penalty(self, score: Score) -> int:
        return DODGE_PENALTY * max(self.state.counts[DODGES], 0) if score.id == "dodge" else 0

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        return self._test(score, modifier, dice)

    def _test(self, score: Score, modifier: int, dice: Roller, halved: bool = False) -> Event:
        name = f"{score.label} × 5" if score.id in self.hero.characteristics else score.label
        chance = self.standing_chance(score)
        remarks = [f"modifier {signed(modifier)}"] if modifier else []
        effects = [Effect("count", DODGES, 1)] if score.id == "dodge" else []
        if halved:
            chance = divide_up(chance, 2)
            remarks.append("halved by armour")
        if penalty := self._dodge_penalty(score):
            remarks.append(f"−{penalty} for earlier Dodges")
        chance = max(chance - penalty + modifier, 0)
        weapons = [weapon for weapon in self.hero.known_weapons.values() if weapon.skill is score]
        roll = dice.roll("1D100", name).total
        level = level_of(roll, chance, any(handling(weapon.item).impales for weapon in weapons))
        if weapons:
            doubles = level in (CRITICAL, IMPALE)
            effects.append(Effect("mark", _blow(score.id), text=level.id if doubles else ""))
            if doubles:
                remarks.append("its next damage is doubled")
        if level.succeeds and score.id in self.hero.scores.skills:
            effects.append(Effect("tick", score.id))
            remarks.append("ticked for experience")
        detail = " · ".join([f"{name} {chance}%", *remarks])
        return Event(level.name, detail, d100_face(roll), level.tone, tuple(effects))

    def damage(self, score: DiceScore, modifier: int, dice: Roller) -> Event:
        weapon = next((weapon for weapon in self.hero.known_weapons.values() if weapon.damage is score), None)
        blow = self.state.marks.get(_blow(weapon.skill.id)) if weapon else ""
        if not (weapon and blow):
            return super().damage(score, modifier, dice)
        expression = weapon.figures.damage + score.dice + Dice().plus(modifier)
        total, working = dice.add_up(expression, score.label)
        remark = "an impale ignores armour" if blow == IMPALE.id else "critical: armour still counts"
        effects = (Effect("mark", _blow(weapon.skill.id)),)
        return Event(score.label, f"{expression}: {working} · {remark}", str(max(total, 0)), "great", effects)

    def turn(self) -> Turn:
        dexterity = self.hero.characteristics["DEX"]
        return Turn((-dexterity.value,), f"DEX {dexterity.shown}", ORDER_OF_ACTION)

    def moves(self) -> Sequence[Move]:
        moves = self.health.moves()
        if self.hero.spells:
            moves.append(self._cast_move())
        sides = (Field("active", "Your score", self.health.magic_points), Field("passive", "Their score", 10))
        resist = "An even chance, and 5% for each point between the two scores."
        dodges = self.state.counts[DODGES]
        fresh = Event("Next round", effects=(Effect("count", DODGES, -dodges),))
        return [
            *moves,
            self.money_move(),
            Move("resist", "Resistance", resist, _resist, fields=sides, place="dice", provenance=RESISTANCE),
            *self._armour_moves(),
            Move(
                "round", "Next round", "Dodge is at its full chance again.", lambda *_: fresh, place="round"
            ),
        ]

    def _armour_moves(self) -> list[Move]:
        moves = []
        if listed_suit(self.hero.body()):
            bare = self.hero.bareheaded
            label = "Helmet on" if bare else "Helmet off"
            changed = Event(label, effects=(Effect("mark", BAREHEADED, text="" if bare else "yes"),))
            help = "A helmet stops more damage, and hinders you more."
            moves.append(Move("helmet", label, help, lambda *_: changed))
        if self._hindrance:
            fields = (
                Field("skill", "Skill", "climb", choices=[(skill.id, skill.label) for skill in self._skills]),
                Field("modifier", "Modifier", 0, least=-999),
            )
            help = f"For a skill that armour gets in the way of: {self._hindrance} or less on D100 halves it."
            moves.append(
                Move(
                    "hindered",
                    "Hindered roll",
                    help,
                    self._hindered,
                    fields=fields,
                    place="dice",
                    provenance=HINDERED_ROLLS,
                )
            )
        return moves

    @property
    def _hindrance(self) -> int:
        return hindrance(self.hero.body(), self.hero.bareheaded)

    def _hindered(self, values: Values, dice: Roller) -> Event:
        roll = dice.roll("1D100", "Hindrance").total
        skill = self.hero.skill(str(values["skill"]))
        event = self._test(skill, int(values["modifier"]), dice, halved=roll <= self._hindrance)
        return replace(
            event, detail=f"{event.detail} · hindrance {d100_face(roll)} against {self._hindrance}%"
        )

    def _cast_move(self) -> Move:
        spells = self.hero.spells.values()
        choices = [(spell.id, f"{spell.name} ({spell.cost} MP)") for spell in spells]
        about = [spell.description for spell in spells]
        fields = [Field("spell", "Spell", choices[0][0], choices=choices, about=about)]
        help = "Spends the spell’s magic points."
        if any(spell.strength > spell.points for spell in spells):
            fields.append(Field("extra", "Extra magic points", 0))
            help += " One that costs 1–4 takes 1, and up to 3 extra to make it stronger."
        return Move("cast", "Cast a spell", help, self._cast, fields=fields, provenance=provenance_of(spells))

    def _cast(self, values: Values, dice: Roller) -> Event:
        spell = self.hero.spells[str(values["spell"])]
        points = spell.points + int(values.get("extra", 0))
        power = self.hero["POW"]
        if power < SORCERERS_POWER:
            raise Refused(f"Spells need POW {SORCERERS_POWER}, and yours is {power}.", "ELR-09")
        if not spell.points <= points <= spell.strength:
            raise Refused(f"{spell.name} costs {spell.cost} in magic points, not {points}.")
        if points > self.health.magic_points:
            raise Refused(f"You have only {counted(self.health.magic_points, 'magic point')} left.")
        terms = counted(points, "magic point"), spell.range and f"range: {spell.range}"
        effect = resisted_effect(spell.cast_with(points))
        detail = " · ".join(filter(None, [*terms, f"duration: {spell.duration}", effect]))
        return Event(spell.name, detail, signed(-points), effects=(Effect("count", "magic_points", -points),))

    def tickable(self) -> Sequence[Score]:
        return [*self._skills, *self.forces]

    def experience_fields(self) -> Sequence[Field]:
        dice = [("1D10", "1D10"), ("1D6", "1D6, as in Basic Roleplaying")]
        return [Field("die", "A skill gains", self.state.marks.get(EXPERIENCE_DIE, "1D10"), choices=dice)]

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        learns, working = self._experience_roll(score, dice)
        die = str(values["die"])
        is_force = score in self.forces
        effects = [Effect("untick", score.id), Effect("mark", EXPERIENCE_DIE, text=die)]
        if not learns:
            return Event(score.label, working, "+0", "", tuple(effects))
        if is_force:
            die = "1D8" if score is self.hero.chaos else "1D6"
        gain = dice.roll(die, f"{score.label} gains").total
        effects.append(Effect("gain", score.id, gain, "Allegiance check" if is_force else "Experience"))
        remarks = [working, f"gains {die}"]
        remarks += self._standing(score, score.value + gain) if is_force else []
        return Event(score.label, " · ".join(remarks), signed(gain), "good", tuple(effects))

    def _experience_roll(self, score: Score, dice: Roller) -> tuple[bool, str]:
        """Whether it succeeds, and why. A master adds a bonus, and has a fixed total to reach."""
        rule = next((row for row in self.hero.tables[EXPERIENCE] if score.value >= row.least_skill), None)
        if rule is None or score in self.forces:
            roll = dice.roll("1D100", f"{score.label}: over {score.value}").total
            learns = roll > score.value
            return learns, f"{roll} is {'over' if learns else 'not over'} {score.shown}"
        bonus = divide_up(self.hero[rule.characteristic], rule.divisor)
        roll = dice.roll("1D100", f"{score.label}: {rule.target - bonus} or more").total
        learns = roll + bonus >= rule.target
        working = (
            f"{roll} + {bonus} for {rule.characteristic} {'reaches' if learns else 'is under'} {rule.target}"
        )
        return learns, working + (", by a borrowed rule" if rule.borrowed else "")

    def _standing(self, force: Score, points: int) -> list[str]:
        rival = max(other.value for other in self.forces if other is not force)
        remarks = ["you may declare for it"] if points - rival >= LEAD_TO_DECLARE else []
        return remarks + (["you may try to become its champion"] if points > 100 else [])

    def trainable(self) -> Sequence[Score]:
        hero = self.hero
        characteristics = [score for score in hero.characteristics.values() if not score.missing]
        return [*self._skills, *characteristics, *self.forces, hero.age, hero.money]


def _resist(values: Values, dice: Roller) -> Event:
    active, passive = int(values["active"]), int(values["passive"])
    chance = min(max(50 + 5 * (active - passive), 0), 100)
    roll = dice.roll("1D100", "Resistance").total
    level = SUCCESS if roll <= chance else FAILURE
    return Event(
        level.name, f"Resistance, {active} against {passive}: {chance}%", d100_face(roll), level.tone
    )
