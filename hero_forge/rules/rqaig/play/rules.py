"""At the table. Where the chapter is silent, RuneQuest III's rule is used and marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.play.fighting import ArmHeadings
from hero_forge.engine.play.rules import Gauge, Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Diagram
from hero_forge.engine.text.numbers import written
from hero_forge.rules.rqaig.borrowed import CASTING, LUCK, SUCCESS_LEVELS
from hero_forge.rules.rqaig.hero import Adventurer, success_levels, within_scale
from hero_forge.rules.rqaig.shown import body, is_listed
from hero_forge.rules.rqaig.weapons import NO_DAMAGE
from hero_forge.rules.runequest.castable import Castable
from hero_forge.rules.runequest.play.rules import FLAT_POW, RuneQuestPlay, choose
from hero_forge.rules.runequest.rolls import improvement, noting

if TYPE_CHECKING:
    from hero_forge.engine.fight.fighter import AnyFighter

_TRAINABLE = ("STR", "CON", "DEX", "APP")
_REACTIONS = ("hostile", "neutral", "friendly", "very friendly")
HINTS = "renown_hints"


class AdventurerInPlay(RuneQuestPlay[Adventurer]):
    borrowed_rules = RuneQuestPlay.borrowed_rules, SUCCESS_LEVELS
    casting_rules = CASTING
    fight_scores = "dodge", "dex_sr", "move"
    arm_headings = ArmHeadings(points="HP")

    def make_fighter(self) -> "AnyFighter":
        from hero_forge.rules.rqaig.fight import AigFighter

        return AigFighter(self.hero, self.state)

    def bands(self, chance: int) -> tuple[int, int, int]:
        return success_levels(chance)

    def can_roll(self, figure: AnyScore) -> bool:
        return figure.get() != NO_DAMAGE and super().can_roll(figure)

    def diagram(self) -> Diagram:
        return self.rules.marked_on(body(self.hero))

    def name_with_strength(self, spell: Castable) -> str:
        return f"{spell.name} {spell.points}"

    def pow_dice(self) -> Dice:
        return self.hero.dice("POW")

    def gauges(self) -> Sequence[Gauge]:
        gauges = [self.hit_points, self.magic_points]
        if renown := within_scale(self.hero.renown.value):
            gauges.append(self.gauge(HINTS, "Hints", renown, "from Renown, at each meeting"))
        return gauges + self.companion_gauges() + self.arm_gauges()

    def lasting_gauges(self) -> Sequence[Gauge]:
        end = self.hero.hit_points.value - self.hero.death.value
        first, *rest = (gauge for gauge in self.gauges() if gauge.id != HINTS)
        return [replace(first, note=f"dead at {written(end)}"), *rest]

    def spells(self) -> Iterator[Castable]:
        """The chance to cast is known only for sorcery."""
        hero = self.hero
        for spell in hero.known_spells:
            if spell.kind == "divine":
                uses = spell.held // spell.points
                one_use = replace(spell, held=spell.points)
                stacks = spell.strength > spell.points
                yield Castable(
                    spell.id, spell.name, spell.points, None, uses=uses, stacks=stacks, basis=one_use
                )
            elif spell.kind != "sorcery":
                variable = bool(spell.most_points)
                yield Castable(spell.id, spell.name, spell.held, None, variable=variable, basis=spell)
        sorcery = {spell.skill: spell for spell in hero.known_spells if spell.kind == "sorcery"}
        for id, skill in hero.skills.items():
            if skill.row.id == "sorcery_spell":
                yield Castable(id, skill.name, 1, hero.scores.skills[id], sorcery=True, basis=sorcery.get(id))

    def listed_skills(self) -> Iterator[Score]:
        hero = self.hero
        return (hero.scores.skills[id] for id, skill in hero.skills.items() if is_listed(hero, skill))

    def experience_fields(self) -> Sequence[Field]:
        return (FLAT_POW,)

    def trainable(self) -> Sequence[Score]:
        hero = self.hero
        return [*super().trainable(), hero.magic, hero.wealth, hero.renown, *filter(None, [hero.fetch])]

    def moves(self) -> Sequence[Move]:
        hero = self.hero
        speech = [
            each for each in self.listed_skills() if hero.skills[each.id].row.category == "communication"
        ]
        fame = [choose("skill", "Skill", speech), Field("modifier", "Modifier", 0, least=-999)]
        meeting = [
            Field(
                "reaction", "Usual reaction", "neutral", choices=[(id, id.capitalize()) for id in _REACTIONS]
            ),
            Field("far", "Far from where your Renown began", False),
            Field("enemy", "Their enmity is automatic", False),
        ]
        training = [
            choose("characteristic", "Characteristic", [hero.characteristics[id] for id in _TRAINABLE]),
            Field("points", "Points", 1, least=1, most=20),
        ]
        return [
            *super().moves(),
            Move("recognise", "Be recognised", "Those who know your Renown react one step better.",
                 self._recognise, fields=meeting, place="dice", provenance=LUCK),
            Move("renown", "Speak with Renown", "If yours is the highest that applies, do one level better.",
                 self._speak, fields=fame, place="dice"),
            Move("hints", "Renew your hints", "Each time that the group meets, Renown gives them afresh.",
                 self._renew_hints, place="rest"),
            Move("train", "Train a characteristic", "Up to 1½ times the original, or the species’ maximum.",
                 self._train, fields=training, place="experience"),
        ]  # fmt: skip

    def _recognise(self, values: Values, dice: Roller) -> Event:
        """AIG-99."""
        step = _REACTIONS.index(str(values["reaction"]))
        level, luck = Level.SUCCESS, Event("", "Near home, no roll is needed")
        if values["far"]:
            level, luck = self.roll("Luck, POW × 5:", 5 * self.hero["POW"], 0, dice)
        if level < Level.SUCCESS:
            return Event(f"Not recognised: {_REACTIONS[step]}", luck.detail, luck.badge, "bad")
        step = step if values["enemy"] else min(step + 1, len(_REACTIONS) - 1)
        return Event(f"Recognised: {_REACTIONS[step]}", luck.detail, luck.badge, "good")

    def _speak(self, values: Values, dice: Roller) -> Event:
        """AIG-99."""
        skill = self.hero.scores.skills[str(values["skill"])]
        _, event = self.roll_skill(skill, int(values["modifier"]), dice, lift=1)
        return noting(event, "One level better for Renown")

    def _renew_hints(self, values: Values, dice: Roller) -> Event:
        return Event("Hints renewed", f"Renown {self.hero.renown.shown}", effects=(self.state.reset(HINTS),))

    def _train(self, values: Values, dice: Roller) -> Event:
        """AIG-21 and AIG-22."""
        id = str(values["characteristic"])
        points = int(values["points"])
        if self.hero.characteristics[id].missing:
            raise Refused(f"You have no {id} to train.")
        now, most = self.hero[id], self.hero.maxima[id].value
        if now + points > most:
            raise Refused(f"{id} is {now}, and training cannot take it past {most}.", "AIG-21")
        working = f"{now} to {now + points}, of {most} at most"
        return improvement(self.hero.characteristics[id], points, "Training", working)
