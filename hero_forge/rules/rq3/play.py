"""At the table: what RuneQuest III makes of wounds, fatigue and training."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import Gauge, Magic, Move, Values
from hero_forge.engine.questions import Field
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.borrowed import CASTING, COLLAPSE, MAGIC_RECOVERY, UNWIELDY, WOUNDS
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, SWIM_PENALTY_PER_ENC, success_levels
from hero_forge.rules.rq3.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.rq3.sheet import body
from hero_forge.rules.rq3.tables import UNCHECKED_SKILLS
from hero_forge.rules.runequest.play import FLAT_GAIN, FLAT_POW, Arm, Castable, RuneQuestPlay, choose
from hero_forge.rules.runequest.rolls import improvement

_VITAL = {"head": "Unconscious", "chest": "Fallen and bleeding", "abdomen": "Fallen and bleeding"}
_MORTAL = "destroyed"


class AdventurerInPlay(RuneQuestPlay[Adventurer]):
    borrowed_rules = RuneQuestPlay.borrowed_rules, COLLAPSE, MAGIC_RECOVERY, UNWIELDY
    wound_rules = WOUNDS
    casting_rules = CASTING

    def bands(self, chance: int) -> tuple[int, int, int]:
        return success_levels(chance)

    def unhurt_body(self) -> Diagram:
        return body(self.hero)

    def magic(self) -> Sequence[Magic]:
        return [
            Magic(spell.title + ("" if spell.school == "spirit" else f" ({spell.school})"), spell)
            for spell in self.hero.spells
        ]

    def purse(self) -> Score:
        return self.hero.pennies

    def pow_dice(self) -> Dice:
        return parse_dice(self.hero.species.value.dice[list(CHARACTERISTICS).index("POW")])

    @cached_property
    def fatigue(self) -> Gauge:
        hero = self.hero
        note = f"{hero.fatigue.value} less {hero.enc.value} ENC"
        return self.gauge("fatigue", "Fatigue", hero.usable_fatigue.value, note)

    def gauges(self) -> Sequence[Gauge]:
        return [self.hit_points, self.fatigue, self.magic_points, *self.companion_gauges()]

    def location_condition(self, location: DiagramBox, left: int) -> str:
        """RQ3-61."""
        full = location.hit_points.value
        if left <= -full:
            return _MORTAL if location.part in _VITAL else "maimed"
        if left <= 0:
            return "disabled" if location.part in _VITAL else "useless"
        return "hurt" if left < full else ""

    def total_condition(self, hit_points: int, locations: Sequence[str]) -> str:
        return "Dead" if hit_points <= 0 or _MORTAL in locations else ""

    def condition(self) -> str:
        disabled = [each for each in self.body().locations if each.condition not in ("", "hurt")]
        if dead := self.total_condition(self.hit_points.current, [each.condition for each in disabled]):
            return dead
        states = [_VITAL.get(each.part, f"{each.name} {each.condition}") for each in disabled]
        if self.magic_points.current <= 0:  # RQ3-64
            states.insert(0, "Unconscious")
        if self.fatigue.current <= -self.hero.fatigue.value:  # RQ3-62
            states.append("Collapsed")
        elif self.fatigue.current < 0:
            states.append(f"Tired: {signed(self.fatigue.current)}%")
        return ", ".join(dict.fromkeys(states)).capitalize()

    def penalties(self, score: Score | None) -> Mapping[str, int]:
        """RQ3-45, RQ3-56 and RQ3-62."""
        hero, id = self.hero, score.id if score else ""
        penalties = {"fatigue": max(-self.fatigue.current, 0)}
        if each := {"dodge": 1, "swim": SWIM_PENALTY_PER_ENC}.get(id):
            penalties["ENC"] = each * hero.enc.value
        for weapon in hero.weapons:
            if id in (f"{weapon.id}_attack", f"{weapon.id}_parry"):
                penalties["low STR or DEX"] = PENALTY_PER_MISSING_POINT * hero.missing_points(weapon)
        return penalties

    def arms(self) -> Sequence[Arm]:
        scores = self.hero.scores
        return [
            Arm(
                weapon.name,
                scores.numbers[f"{weapon.id}_sr"].value,
                scores.skills[f"{weapon.id}_attack"],
                scores.skills.get(f"{weapon.id}_parry"),
                scores.rolls[f"{weapon.id}_damage"],
                weapon.missile,
                scores.numbers[f"{weapon.id}_sr"],
            )
            for weapon in self.hero.weapons
            if f"{weapon.id}_attack" in scores.skills
        ]

    def spells(self) -> Iterator[Castable]:
        hero = self.hero
        for spell, copies in Counter(hero.spells).items():
            barred = "" if spell.in_mind else "not in mind"
            id = slug(f"{spell.school} {spell.id} {spell.points if spell.variable else ''}")
            castable = Castable(
                id, spell.title, spell.points, hero.spirit_chance, spell.variable, barred=barred
            )
            if spell.school == "sorcery":
                castable = replace(castable, chance=hero.scores.skills[spell.skill_id], sorcery=True)
            elif spell.school == "divine":
                id += "" if spell.reusable else "_one_use"
                castable = Castable(
                    id, spell.title, spell.points, hero.divine_chance, uses=copies, reusable=spell.reusable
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
            *super().moves(),
            Move("round", "Next round", "A round of exertion, 12 seconds, costs 1 fatigue point.",
                 self._exert, place="round"),
            Move("breathe", "Catch your breath", "Regain all fatigue, when the gamemaster allows.",
                 self._breathe, place="rest"),
            Move("train", "Train a skill", "It gains 1D6−2. A skill at 0 first takes 50 hours.",
                 self._train, fields=training, place="experience"),
        ]  # fmt: skip

    def _exert(self, values: Values, dice: Roller) -> Event:
        """RQ3-62."""
        left = self.fatigue.current - 1
        collapses = left <= -self.hero.fatigue.value
        detail = f"Fatigue {left}" + (f": {left}% on every roll" if left < 0 else "")
        return Event(
            "Collapsed" if collapses else "A round of exertion",
            detail.replace("-", "−"),
            signed(-1),
            "awful" if collapses else "",
            (Effect("count", "fatigue", -1),),
        )

    def _breathe(self, values: Values, dice: Roller) -> Event:
        effect = self.reset("fatigue")
        return Event("Breath caught", "Fatigue is back to full", signed(effect.amount), "good", (effect,))

    def _train(self, values: Values, dice: Roller) -> Event:
        """RQ3-66."""
        skill = self.hero.scores.skills[str(values["skill"])]
        gain = 1 if values["flat"] else dice.roll("1D6", f"{skill.label}: training, less 2").total - 2
        working = "Training: a flat 1" if values["flat"] else f"Training: rolled {gain + 2}, less 2"
        if not skill.value:
            working += ". It took 50 hours to begin"
        return improvement(skill, max(gain, -skill.value), "Training", working)
