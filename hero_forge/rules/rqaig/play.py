"""At the table. Where the chapter is silent, RuneQuest III's rule is used and marked."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import Gauge, Magic, Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Event
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox
from hero_forge.rules.rqaig.borrowed import CASTING, LUCK, SUCCESS_LEVELS
from hero_forge.rules.rqaig.hero import Adventurer, success_levels, weapon_skills, within_scale
from hero_forge.rules.rqaig.sheet import body, is_listed
from hero_forge.rules.rqaig.tables import CATEGORIES, BattleSpell, DivineSpell
from hero_forge.rules.runequest.play import FLAT_POW, Arm, Castable, RuneQuestPlay, choose, noting
from hero_forge.rules.runequest.rolls import Level, improvement

_TRAINABLE = ("STR", "CON", "DEX", "APP")
_REACTIONS = ("hostile", "neutral", "friendly", "very friendly")
_HINTS = "renown_hints"


class AdventurerInPlay(RuneQuestPlay[Adventurer]):
    borrowed_rules = RuneQuestPlay.borrowed_rules, SUCCESS_LEVELS
    casting_rules = CASTING

    def bands(self, chance: int) -> tuple[int, int, int]:
        return success_levels(chance)

    def unhurt_body(self) -> Diagram:
        return body(self.hero)

    def magic(self) -> Sequence[Magic]:
        def brief(kind: str, id: str, points: int) -> str:
            if kind == "sorcery":
                return self.hero.scores.skills[f"sorcery_spell_{id}"].shown
            return f"{points} (divine)" if kind == "divine" else str(points)

        known = self.hero.spells.items()
        return [
            Magic(f"{spell.name} {brief(kind, spell.id, points)}", spell)
            for (kind, _), (spell, points) in known
        ]

    def purse(self) -> Score:
        return self.hero.coin

    def pow_dice(self) -> Dice:
        return self.hero.dice("POW")

    def gauges(self) -> Sequence[Gauge]:
        gauges = [self.hit_points, self.magic_points]
        if renown := within_scale(self.hero.renown.value):
            gauges.append(self.gauge(_HINTS, "Hints", renown, "from Renown, at each meeting"))
        return gauges + self.companion_gauges()

    def location_condition(self, location: DiagramBox, left: int) -> str:
        """What a location's wounds do is in a chapter that we lack."""
        return "hurt" if left < location.hit_points.value else ""

    def total_condition(self, hit_points: int, locations: Sequence[str] = ()) -> str:
        """AIG-26."""
        if self.hero.hit_points.value - hit_points >= self.hero.death.value:
            return "Dead"
        return "Unconscious" if hit_points <= 0 else ""

    def condition(self) -> str:
        spent = [f"{each.name} at {each.left}" for each in self.body().locations if (each.left or 0) <= 0]
        whole = self.total_condition(self.hit_points.current)
        return whole or ", ".join(spent).capitalize().replace("-", "−")

    def arms(self) -> Sequence[Arm]:
        hero, arms = self.hero, []
        for weapon, damage in hero.weapons.values():
            attack, parry = map(hero.scores.skills.get, weapon_skills(weapon))
            rank = hero.strike_rank(weapon)
            if attack and rank is not None:
                missile = weapon.strike_rank is None
                arms.append(Arm(weapon.name, rank, attack, parry, damage, missile, hero.rank_basis(weapon)))
        return sorted(arms, key=lambda arm: not hero.is_trained(arm.attack.id))

    def spells(self) -> Iterator[Castable]:
        """The chance to cast is known only for sorcery."""
        hero = self.hero
        for (kind, id), (spell, points) in hero.spells.items():
            if isinstance(spell, DivineSpell):
                yield Castable(
                    f"{kind}_{id}", spell.name, spell.points, None, uses=points // spell.points, basis=spell
                )
            elif isinstance(spell, BattleSpell):
                yield Castable(
                    f"{kind}_{id}", spell.name, points, None, variable=not spell.points, basis=spell
                )
        for id, skill in hero.skills.items():
            if skill.row.id == "sorcery_spell":
                yield Castable(id, skill.name, 1, hero.scores.skills[id], sorcery=True)

    def listed_skills(self) -> Iterator[Score]:
        hero = self.hero
        return (hero.scores.skills[id] for id, skill in hero.skills.items() if is_listed(hero, skill))

    def learns_by_experience(self, skill: Score) -> bool:
        """AIG-36."""
        return self.hero.tables[CATEGORIES][self.hero.skills[skill.id].row.category].experience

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
        step = min(step + (not values["enemy"]), len(_REACTIONS) - 1)
        return Event(f"Recognised: {_REACTIONS[step]}", luck.detail, luck.badge, "good")

    def _speak(self, values: Values, dice: Roller) -> Event:
        """AIG-99."""
        skill = self.hero.scores.skills[str(values["skill"])]
        _, event = self.roll_skill(skill, int(values["modifier"]), dice, lift=1)
        return noting(event, "One level better for Renown")

    def _renew_hints(self, values: Values, dice: Roller) -> Event:
        return Event("Hints renewed", f"Renown {self.hero.renown.shown}", effects=(self.reset(_HINTS),))

    def _train(self, values: Values, dice: Roller) -> Event:
        """AIG-21 and AIG-22."""
        id, points = str(values["characteristic"]), int(values["points"])
        now, most = self.hero[id], self.hero.maxima[id].value
        if now + points > most:
            raise Refused(f"{id} is {now}, and training cannot take it past {most}.", "AIG-21")
        working = f"{now} to {now + points}, of {most} at most"
        return improvement(self.hero.characteristics[id], points, "Training", working)
