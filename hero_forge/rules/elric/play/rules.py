"""Elric! at the table: what is shown, and what is rolled."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.belongings.conditions import DODGE, EVERY_ROLL, Condition
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance, Level, resistance
from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.play.fighting import Arm, ArmHeadings
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move, Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.scores import AnyScore, DiceScore, Score, percent
from hero_forge.engine.sheet.blocks import Block, Column, Facts, Line, Listing, cell_text
from hero_forge.engine.text.numbers import d100_face
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.belongings import damage_cell, handling, hindrance, listed_suit
from hero_forge.rules.elric.borrowed import EXPERIENCE_GAIN, HINDERED_ROLLS, ORDER_OF_ACTION, RESISTANCE
from hero_forge.rules.elric.fight.fighter import ElricFighter
from hero_forge.rules.elric.fight.wounds import RESISTANCE_LIMITS
from hero_forge.rules.elric.fight_tables import CRITICAL, IMPALE
from hero_forge.rules.elric.health import DODGES, MAJOR
from hero_forge.rules.elric.hero import BAREHEADED, Adventurer
from hero_forge.rules.elric.play.experience import Experience, gain_field
from hero_forge.rules.elric.play.rest import rest_moves
from hero_forge.rules.elric.spells import spells_in_words
from hero_forge.rules.elric.tables import EXPERIENCE, HORSE
from hero_forge.rules.shared.sheet.scores import own_facts, score_list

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
    fighter: ElricFighter

    def __init__(self, hero: Adventurer, state: State) -> None:
        super().__init__(hero, state)
        self.borrowed_rules = ORDER_OF_ACTION, EXPERIENCE_GAIN, hero.tables[EXPERIENCE]

    def make_fighter(self) -> ElricFighter:
        return ElricFighter(self.hero, self.state)

    def gauges(self) -> Sequence[Gauge]:
        hero = self.hero
        note = f"Major wound {hero.major_wound.value}"
        if armour := hero.body().chest.armour:
            note += f" · armour {armour.shown}"
        return [
            self.pool(hero.hit_points, note),
            self.pool(hero.magic_points),
            Gauge(DODGES, "Defences this round", self.state.counts[DODGES], None, "Each costs the next 30"),
            *self.arm_gauges(),
        ]

    def lasting_gauges(self) -> Sequence[Gauge]:
        """The hindrance goes with the hit points, under which the armour is printed."""
        notes = {"hit_points": f"Hindrance {self._hindrance}%"} if self._hindrance else {}
        return [replace(each, note=notes.get(each.id, "")) for each in self.gauges() if each.id != DODGES]

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == DODGES else super().bound(counter)

    def conditions(self) -> Sequence[Condition]:
        """Minor wounds are counted while nothing worse has come of them."""
        conditions, wounds = self.fighter.conditions, self.state.wounds
        if not wounds or any(each.down or each.id == MAJOR for each in conditions):
            return conditions
        return [*conditions, Condition("wounded", counted(len(wounds), "wound"))]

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
            score_list("Allegiance", hero.forces),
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

    def rolled_at(self, score: Score, modifier: int = 0) -> Chance:
        return self._chance(score).plus(modifier, "modifier")

    def _chance(self, score: Score) -> Chance:
        fighter = self.fighter
        return fighter.chance(fighter.base_of(score), *fighter.roles(score.id))

    def standing_chance(self, score: Score) -> int:
        fighter = self.fighter
        return fighter.modified(Chance(fighter.base_of(score)), EVERY_ROLL, *fighter.roles(score.id)).value

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        return self._test(score, modifier, dice)

    def _test(self, score: Score, modifier: int, dice: Roller, halved: bool = False) -> Event:
        name = f"{score.label} × 5" if score.id in self.hero.characteristics else score.label
        chance = self._chance(score).times(0.5 if halved else 1, "armour").plus(modifier, "modifier")
        roll = dice.roll("1D100", f"{name} {chance.shown}").total
        level = self.fighter.level(roll, chance)
        weapons = [weapon for weapon in self.hero.known_weapons.values() if weapon.skill is score]
        doubles = level == Level.CRITICAL
        impales = doubles and roll == 1 and any(handling(weapon.item).impales for weapon in weapons)
        remarks = [f"{name} {chance}"]
        effects = [Effect("count", DODGES, 1)] if score.id == DODGE else []
        if weapons:
            effects.append(
                Effect("mark", _blow(score.id), text=IMPALE if impales else CRITICAL if doubles else "")
            )
            remarks += ["its next damage is doubled"] if doubles else []
        if level >= Level.SUCCESS and score.id in self.hero.scores.skills:
            effects.append(Effect("tick", score.id))
            remarks.append("ticked for experience")
        title = "Impale" if impales else level.words
        return Event(title, " · ".join(remarks), d100_face(roll), level.tone, tuple(effects))

    def damage(self, score: DiceScore, modifier: int, dice: Roller) -> Event:
        weapon = next((weapon for weapon in self.hero.known_weapons.values() if weapon.damage is score), None)
        blow = self.state.marks.get(_blow(weapon.skill.id)) if weapon else ""
        if not (weapon and blow):
            return super().damage(score, modifier, dice)
        expression = weapon.figures.damage + parse_dice(self.damage_now(score)) + Dice().plus(modifier)
        total, working = dice.add_up(expression, score.label)
        remark = "an impale ignores armour" if blow == IMPALE else "critical: armour still counts"
        effects = (Effect("mark", _blow(weapon.skill.id)),)
        return Event(score.label, f"{expression}: {working} · {remark}", str(max(total, 0)), "great", effects)

    def spell_deeds(self) -> Sequence[Deed]:
        from hero_forge.rules.elric.fight.casting import Sorcerer  # a sheet does without it

        return Sorcerer(self.hero, self.fighter).deeds()

    def moves(self) -> Sequence[Move]:
        magic_points = self.pool(self.hero.magic_points).current
        moves = [*self.fighters_moves("hit"), *self.fighters_moves("physik"), *rest_moves(self.fighter)]
        sides = (Field("active", "Your score", magic_points), Field("passive", "Their score", 10))
        resist = "An even chance, and 5% for each point between the two scores."
        return [
            *moves,
            self.money_move(),
            Move("resist", "Resistance", resist, _resist, fields=sides, place="dice", provenance=RESISTANCE),
            *self._armour_moves(),
            self.round_move(),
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
        skill = self.hero.skill(str(values["skill"]))
        if why := self.why_unrollable(skill):
            raise Refused(why)
        roll = dice.roll("1D100", "Hindrance").total
        event = self._test(skill, int(values["modifier"]), dice, halved=roll <= self._hindrance)
        return replace(
            event, detail=f"{event.detail} · hindrance {d100_face(roll)} against {self._hindrance}%"
        )

    def tickable(self) -> Sequence[Score]:
        return [*self._skills, *self.hero.forces]

    def experience_fields(self) -> Sequence[Field]:
        return [gain_field(self.state)]

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        return Experience(self.hero).improve(score, str(values["die"]), dice)

    def trainable(self) -> Sequence[Score]:
        hero = self.hero
        characteristics = [score for score in hero.characteristics.values() if not score.missing]
        return [*self._skills, *characteristics, *self.hero.forces, hero.age, hero.money]


def _resist(values: Values, dice: Roller) -> Event:
    active, passive = int(values["active"]), int(values["passive"])
    chance = resistance(active, passive, RESISTANCE_LIMITS).value
    roll = dice.roll("1D100", f"Resistance {chance}%").total
    level = Level.SUCCESS if roll <= chance else Level.FAILURE
    return Event(
        level.words, f"Resistance, {active} against {passive}: {chance}%", d100_face(roll), level.tone
    )
