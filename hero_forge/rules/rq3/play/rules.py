"""At the table: what RuneQuest III makes of wounds, fatigue and training."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from hero_forge.engine.belongings.body import BodyPart
from hero_forge.engine.belongings.conditions import EVERY_ROLL, Condition, Modifier
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.fighting import ArmHeadings
from hero_forge.engine.play.rules import Gauge, Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.borrowed import CASTING, COLLAPSE, MAGIC_RECOVERY, UNWIELDY, WOUNDS
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, SWIM_PENALTY_PER_ENC, success_levels
from hero_forge.rules.rq3.hero import CHARACTERISTICS, Adventurer, KnownSpell
from hero_forge.rules.rq3.tables import UNCHECKED_SKILLS
from hero_forge.rules.runequest.body import hit_points_of
from hero_forge.rules.runequest.play.casting import Castable
from hero_forge.rules.runequest.play.rest import reset
from hero_forge.rules.runequest.play.rules import FLAT_GAIN, FLAT_POW, RuneQuestPlay, choose
from hero_forge.rules.runequest.play.wounds import DEAD, HURT, UNCONSCIOUS
from hero_forge.rules.runequest.rolls import improvement

_FALLEN = Condition("fallen", "fallen and bleeding", down=True)
_COLLAPSED = Condition("collapsed", "collapsed", down=True)
_VITAL = {"head": UNCONSCIOUS, "chest": _FALLEN, "abdomen": _FALLEN}
"""What it does to have one of these disabled."""
_USELESS = Condition("useless", "useless")
_MAIMED = Condition("maimed", "maimed")
_DISABLED = Condition("disabled", "disabled", down=True)
_DESTROYED = Condition("destroyed", "destroyed", down=True)


def _counter_id(spell: KnownSpell) -> str:
    """Copies of a divine spell share it."""
    id = slug(f"{spell.school} {spell.key} {spell.size if spell.variable else ''}")
    return id if spell.reusable else f"{id}_one_use"


class AdventurerInPlay(RuneQuestPlay[Adventurer]):
    borrowed_rules = RuneQuestPlay.borrowed_rules, COLLAPSE, MAGIC_RECOVERY, UNWIELDY
    wound_rules = WOUNDS
    casting_rules = CASTING
    fight_scores = "dodge", "dex_sr", "move"
    arm_headings = ArmHeadings(points="AP")

    def bands(self, chance: int) -> tuple[int, int, int]:
        return success_levels(chance)

    def pow_dice(self) -> Dice:
        return parse_dice(self.hero.species.value.dice[list(CHARACTERISTICS).index("POW")])

    @cached_property
    def fatigue(self) -> Gauge:
        hero = self.hero
        note = f"{hero.fatigue.value} less {hero.enc.value} ENC"
        return self.gauge("fatigue", "Fatigue", hero.usable_fatigue.value, note)

    def gauges(self) -> Sequence[Gauge]:
        return [self.hit_points, self.fatigue, self.magic_points, *self.companion_gauges()]

    def lasting_gauges(self) -> Sequence[Gauge]:
        """Paper shows what is left, and the note explains the maximum."""
        fatigue = self.fatigue
        if fatigue.current != fatigue.maximum:
            fatigue = replace(fatigue, note=f"of {self.hero.usable_fatigue.shown} ({fatigue.note})")
        return [fatigue if gauge is self.fatigue else gauge for gauge in self.gauges()]

    def other_figures(self) -> Mapping[str, Sequence[Score]]:
        hero = self.hero
        if all(spell.school != "sorcery" for spell in hero.known_spells()):
            return {}
        arts = [each.score for each in hero.abilities.values() if each.skill and each.skill.sorcery]
        return {"Sorcery": [*arts, hero.free_int]}

    def location_condition(self, part: BodyPart, left: int) -> Condition | None:
        """RQ3-61."""
        full = hit_points_of(part).value
        vital = part.location.id in _VITAL
        if left <= -full:
            return _DESTROYED if vital else _MAIMED
        if left <= 0:
            return _DISABLED if vital else _USELESS
        return HURT if left < full else None

    def total_condition(self, hit_points: int, locations: Sequence[Condition]) -> Condition | None:
        return DEAD if hit_points <= 0 or _DESTROYED in locations else None

    def conditions(self) -> Sequence[Condition]:
        injuries = {
            part.location.id: condition
            for part in self.wounds.body.parts.values()
            if (condition := self.wounds.condition(part)) and condition != HURT
        }
        if dead := self.total_condition(self.hit_points.current, list(injuries.values())):
            return [dead]
        conditions = []
        if self.magic_points.current <= 0 and not self.hero.characteristics["POW"].missing:  # RQ3-64
            conditions.append(UNCONSCIOUS)
        for id, injury in injuries.items():
            limb = self.wounds.body.parts[id].location.name.lower()
            conditions.append(_VITAL.get(id) or Condition(f"{id}_{injury.id}", f"{limb} {injury.name}"))
        tiredness = self._tiredness(self.fatigue.current)
        modifies = (Modifier(EVERY_ROLL, -tiredness),)
        if self._collapses_at(self.fatigue.current):
            conditions.append(replace(_COLLAPSED, modifies=modifies))
        elif tiredness:
            conditions.append(Condition("tired", f"tired: {signed(-tiredness)}%", modifies=modifies))
        return list(dict.fromkeys(conditions))

    @property
    def _tires(self) -> bool:
        """C11."""
        return not self.hero.characteristics["CON"].missing

    def _tiredness(self, fatigue: int) -> int:
        """RQ3-62: what comes off every roll."""
        return max(-fatigue, 0) if self._tires else 0

    def _collapses_at(self, fatigue: int) -> bool:
        return self._tires and fatigue <= -self.hero.fatigue.value

    def penalties(self, score: Score | None) -> Mapping[str, int]:
        """RQ3-45, RQ3-56 and RQ3-62."""
        hero = self.hero
        penalties = {"fatigue": self._tiredness(self.fatigue.current)}
        if score is None:
            return penalties
        if each := {"dodge": 1, "swim": SWIM_PENALTY_PER_ENC}.get(score.id):
            penalties["ENC"] = each * hero.enc.value
        for weapon in hero.wielded.values():
            if score in (weapon.attack, weapon.parry):
                penalties["low STR or DEX"] = PENALTY_PER_MISSING_POINT * hero.missing_points(weapon.item.row)
        return penalties

    def spells(self) -> Iterator[Castable]:
        hero = self.hero
        copies = Counter(map(_counter_id, hero.known_spells()))
        for spell in hero.known_spells():
            id = _counter_id(spell)
            barred = "" if spell.in_mind else "not in mind"
            castable = Castable(
                id, spell.title, spell.size, hero.spirit_chance, spell.variable, barred=barred
            )
            if spell.school == "sorcery":
                castable = replace(castable, chance=hero.scores.skills[spell.skill_id], sorcery=True)
            elif spell.school == "divine":
                castable = Castable(
                    id, spell.title, spell.size, hero.divine_chance, uses=copies[id], reusable=spell.reusable
                )
            yield replace(castable, basis=spell)

    def listed_skills(self) -> Iterator[Score]:
        """A skill such as Craft gives way to its subjects, once it has any."""
        abilities = self.hero.abilities.values()
        with_subjects = {each.skill.id for each in abilities if each.skill and each.subject}
        return (each.score for each in abilities if each.skill and each.score.id not in with_subjects)

    def learns_by_experience(self, skill: Score) -> bool:
        row = self.hero.abilities[skill.id].skill
        return not (row and row.id in self.hero.tables[UNCHECKED_SKILLS])

    def experience_fields(self) -> Sequence[Field]:
        return FLAT_GAIN, FLAT_POW

    def moves(self) -> Sequence[Move]:
        skills = sorted(self.hero.scores.skills.values(), key=lambda skill: skill.label)
        training = [choose("skill", "Skill", skills), Field("flat", "Take 1 in place of 1D6−2", False)]
        return [
            *map(self._with_sorcerys_limit, super().moves()),
            Move("round", "Next round", "A round of exertion, 12 seconds, costs 1 fatigue point.",
                 self._exert, place="round"),
            Move("breathe", "Catch your breath", "Regain all fatigue, when the gamemaster allows.",
                 self._breathe, place="rest"),
            Move("train", "Train a skill", "It gains 1D6−2. A skill at 0 first takes 50 hours.",
                 self._train, fields=training, place="experience"),
        ]  # fmt: skip

    def _with_sorcerys_limit(self, move: Move) -> Move:
        if move.id != "cast" or all(spell.school != "sorcery" for spell in self.hero.known_spells()):
            return move
        limit = f"Free INT ({self.hero.free_int.shown}) limits the points in sorcery: keep to it yourself."
        return replace(move, help=f"{move.help} {limit}")

    def _exert(self, values: Values, dice: Roller) -> Event:
        """RQ3-62."""
        left = self.fatigue.current - 1
        collapses = self._collapses_at(left)
        detail = f"Fatigue {left}" + (f": {left}% on every roll" if self._tiredness(left) else "")
        return Event(
            "Collapsed" if collapses else "A round of exertion",
            detail.replace("-", "−"),
            signed(-1),
            "awful" if collapses else "",
            (Effect("count", "fatigue", -1),),
        )

    def _breathe(self, values: Values, dice: Roller) -> Event:
        effect = reset(self.state, "fatigue")
        return Event("Breath caught", "Fatigue is back to full", signed(effect.amount), "good", (effect,))

    def _train(self, values: Values, dice: Roller) -> Event:
        """RQ3-66."""
        skill = self.hero.scores.skills[str(values["skill"])]
        gain = 1 if values["flat"] else dice.roll("1D6", f"{skill.label}: training, less 2").total - 2
        working = "Training: a flat 1" if values["flat"] else f"Training: rolled {gain + 2}, less 2"
        if not skill.value:
            working += ". It took 50 hours to begin"
        return improvement(skill, max(gain, -skill.value), "Training", working)
