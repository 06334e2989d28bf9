"""The Torang Engine at the table. Its penalties, healing and experience are unknown, so none is applied."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.fighting import Arm
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Magic, Move, Play, Protection, Repertoire, Turn
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event, Tone
from hero_forge.engine.scores import AnyScore, DiceScore, Score, percent
from hero_forge.engine.sheet.blocks import Block, Column, Line, Listing
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import d100_face, signed
from hero_forge.engine.text.words import DASH, counted
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.torang.borrowed import ARMOUR_IN_PLAY, CASTING, ORDER_OF_ACTION, SKILL_ROLLS
from hero_forge.rules.torang.hero import Adventurer, KnownSpell
from hero_forge.rules.torang.listings import distinct_weapons, spell_paragraphs
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED, with_level
from hero_forge.rules.torang.wounds import MAJOR, MINOR, is_hindered, is_major

ENCOUNTER = "encounter"
_ENCOUNTERS = (("combat", "Combat"), ("spirit", "Spirit"), ("social", "Social"))
_PARRYING = "melee", "shield"
_DAMAGE = Field("damage", "Damage", 1)


def level_of(roll: int, chance: int, degrees: bool) -> tuple[str, Tone]:
    doubles = degrees and (roll % 11 == 0 or roll == 100)
    if roll <= chance:
        return ("Critical success", "great") if doubles else ("Success", "good")
    return ("Fumble", "awful") if doubles else ("Failure", "bad")


class TorangPlay(Play[Adventurer]):
    borrowed_rules = SKILL_ROLLS, ORDER_OF_ACTION
    secret_rolls = "awareness", "insight_human", "investigate", "track", "stealth"
    fight_scores = "dodge", "major_wound", "major_doubt", "move", "social_damage"

    def _left(self, pool: Score) -> int:
        wounds = self.state.damage() if pool is self.hero.hit_points else 0
        return pool.value + self.state.counts[pool.id] - wounds

    def gauges(self) -> Sequence[Gauge]:
        hero = self.hero
        notes = (
            (hero.hit_points, f"Major Wound {hero.major_wound.shown} · armour {hero.armour.shown}"),
            (hero.determination, f"Major Doubt {hero.major_doubt.shown}"),
            (hero.magic_points, ""),
        )
        gauges = [Gauge(pool.id, pool.label, self._left(pool), pool.value, note) for pool, note in notes]
        if hero.magic("rune") or self.state.counts[RUNE_MAGIC_USED]:
            gauges.append(Gauge(RUNE_MAGIC_USED, "Rune Magic used", self.state.counts[RUNE_MAGIC_USED], None))
        return gauges

    def lasting_gauges(self) -> Sequence[Gauge]:
        return [replace(gauge, note="") for gauge in self.gauges()]

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == RUNE_MAGIC_USED else super().bound(counter)

    def _hindrances(self) -> list[Condition]:
        hero = self.hero
        found = []
        if is_hindered(self._left(hero.hit_points), hero.major_wound.value):
            found.append(Condition("badly_hurt", "Badly hurt"))
        if is_hindered(self._left(hero.determination), hero.major_doubt.value):
            found.append(Condition("in_doubt", "In doubt"))
        if (hero.load.get() or 0) > hero.enc.value:
            found.append(Condition("overloaded", "Overloaded"))
        return found

    def conditions(self) -> Sequence[Condition]:
        hero = self.hero
        ends = (
            (hero.hit_points, Condition("unconscious", "Unconscious or dead", down=True)),
            (hero.determination, Condition("given_up", "Given up", down=True)),
            (hero.magic_points, Condition("collapsed", "Collapsed", down=True)),
        )
        ended = [condition for pool, condition in ends if not pool.missing and self._left(pool) <= 0]
        major = [Condition(MAJOR, "Major Wound")] if self.state.damage(MAJOR) else []
        return ended or [*major, *self._hindrances()]

    def chance(self, score: Score) -> int:
        return super().chance(self.hero.abilities.get(score.id, score))

    def wound_name(self, location: str) -> str:
        return "Major Wound" if location == MAJOR else "Injury"

    def arms(self) -> list[Arm]:
        """A weapon or a shield in the hand parries with its one skill."""
        arms = [
            arm._replace(parry=arm.attack, basis=(arm.basis, SKILL_ROLLS)) if arm.kind in _PARRYING else arm
            for arm in super().arms()
        ]
        if spirit := self.hero.scores.skills.get("spirit_combat"):
            damage = self.hero.spirit_damage
            arms.append(
                Arm(spirit.label, "natural", spirit, spirit, None, damage.shown, basis=(spirit, damage))
            )
        return arms

    def weapons(self) -> Sequence[Block]:
        hero = self.hero
        columns = (
            Column(width=3),
            Column("Skill", 1.2, "right", "strong"),
            Column("Damage", 2.4, "right", "strong"),
        )
        lines = [Line((each.name, each.attack, each.damage or DASH)) for each in distinct_weapons(hero)]
        spirit = hero.skills.get("spirit_combat")
        lines.append(Line(("Spirit combat", spirit.score if spirit else "", hero.spirit_damage)))
        lines.append(Line(("Social", "", hero.social_damage)))
        spells = list(self._spells.values())
        return [Listing("Weapons", columns, lines), *([spell_paragraphs("Spells", spells)] if spells else [])]

    def protection(self) -> Protection:
        stops = self.hero.stops
        return Protection(stops.highest, stops.shown if stops else "none", self.hero.armour)

    def magic(self) -> Sequence[Magic]:
        return [Magic(with_level(spell), spell) for spell in self.hero.magic()]

    def repertoires(self) -> Sequence[Repertoire]:
        spells = [Magic(with_level(spell), spell) for spell in self._spells.values()]
        return [Repertoire(None, spells)] if spells else []

    def skills(self) -> Sequence[Listing]:
        hero = self.hero
        skills = score_list("General", self._skills)
        runes = [
            Line((f"{rune.name} ({trait.value})" if trait.get("") else rune.name, score))
            for rune, score, trait in hero.runes
        ]
        groups = (
            Listing("Runes", skills.columns, runes),
            score_list("Passions", hero.passions.values()),
            skills,
            score_list("Standing", (hero.reputation, hero.status)),
        )
        return [group for group in groups if group.lines]

    @property
    def _skills(self) -> list[Score]:
        return sorted(self.hero.scores.skills.values(), key=lambda skill: skill.label.casefold())

    def can_roll(self, figure: AnyScore) -> bool:
        if isinstance(figure, DiceScore):
            return figure is not self.hero.damage_bonus
        return not figure.missing and (figure.form is percent or figure.id in self.hero.characteristics)

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        score = self.hero.abilities.get(score.id, score)
        chance = max(self.chance(score) + modifier, 0)
        roll = dice.roll("1D100", score.label).total
        remarks = [f"{score.label} {chance}%"]
        remarks += [f"modifier {signed(modifier)}"] if modifier else []
        if hindrances := [each.name for each in self._hindrances()]:
            remarks.append(f"{', '.join(hindrances).lower()}: the gamemaster sets any penalty")
        level, tone = level_of(roll, chance, self.hero.uses_degrees)
        return Event(level, " · ".join(remarks), d100_face(roll), tone)

    def turn(self) -> Turn:
        initiative = self.hero.scores.numbers[f"{self._encounter}_initiative"]
        return Turn(
            (-initiative.value,), f"{self._encounter.capitalize()} {initiative.value}", ORDER_OF_ACTION
        )

    @property
    def _encounter(self) -> str:
        return self.state.marks.get(ENCOUNTER) or "combat"

    def moves(self) -> Sequence[Move]:
        hero = self.hero
        hit = (_DAMAGE, Field("armour", "Armour counts", True), Field("how", "Where and how", ""))
        pools = [(pool.id, pool.label) for pool in (hero.determination, hero.magic_points)]
        harm = (_DAMAGE, Field("pool", "Comes off", pools[0][0], choices=pools))
        kind = [Field("kind", "Kind", self._encounter, choices=_ENCOUNTERS)]
        regained = [Field(pool.id, pool.label, 0) for pool in self._pools]
        regained.append(Field("renew", "Rune Magic is renewed", False))
        rest = "Type what the gamemaster says that you regain."
        return [
            Move(
                "hit",
                "Take a hit",
                "Takes off your armour, and records the injury.",
                self._hit,
                fields=hit,
                provenance=ARMOUR_IN_PLAY,
            ),
            Move("harm", "Social or spirit harm", "Harm that no armour stops.", self._harm, fields=harm),
            *self._casting(),
            self.money_move(),
            Move(
                "encounter", "Initiative", "Which of your three to act on.", _meet, fields=kind, place="dice"
            ),
            Move("recover", "Recover", rest, self._recover, fields=regained, place="rest"),
            Move("recover_fully", "Recover fully", "After a long rest.", self._recover_fully, place="rest"),
        ]

    @property
    def _pools(self) -> tuple[Score, ...]:
        return self.hero.hit_points, self.hero.determination, self.hero.magic_points

    def _hit(self, values: Values, dice: Roller) -> Event:
        damage = int(values["damage"])
        armour = max(dice.add_up(self.hero.stops, "Armour").total, 0) if values["armour"] else 0
        points = damage - armour
        detail = f"{damage} damage less {armour} armour" if armour else f"{damage} damage"
        if points <= 0:
            return Event("No injury", detail, "0", "good")
        major = is_major(points, self.hero.major_wound.value)
        effects = (Effect("wound", MAJOR if major else MINOR, points, str(values["how"]).strip()),)
        if major:
            detail += " · it may disable you or knock you out"
            return Event("Major Wound", detail, signed(-points), "awful", effects)
        return Event("Injury", detail, signed(-points), "bad", effects)

    def _harm(self, values: Values, dice: Roller) -> Event:
        pool = self.hero.scores.numbers[str(values["pool"])]
        damage = int(values["damage"])
        left = self._left(pool)
        effects = (Effect("count", pool.id, -damage),)
        return Event(f"{pool.label} lost", f"{left} to {left - damage}", signed(-damage), "bad", effects)

    @property
    def _spells(self) -> dict[str, KnownSpell]:
        known = {spell.form.id: spell for spell in self.hero.magic()}
        return known | {spell.id: spell for spell in self.hero.lent_spells()}

    def _casting(self) -> list[Move]:
        spells = self._spells
        if not spells:
            return []
        choices = [(id, with_level(spell)) for id, spell in spells.items()]
        about = [spell.description for spell in spells.values()]
        fields = (
            Field("spell", "Spell", choices[0][0], choices=choices, about=about),
            Field("points", "Points, or 0 for its level", 0),
        )
        help = "Spirit Magic spends magic points. Rune Magic is only counted."
        provenance = provenance_of(CASTING, list(spells.values()))
        return [Move("cast", "Cast a spell", help, self._cast, fields=fields, provenance=provenance)]

    def _cast(self, values: Values, dice: Roller) -> Event:
        spell = self._spells[str(values["spell"])]
        points = int(values["points"]) or spell.points
        pool = self.hero.magic_points
        if spell.form.row.variable:  # it can be cast at less than the level known
            spell = replace(spell, points=min(points, spell.points))

        def detail(cost: str) -> str:
            return " · ".join(filter(None, [cost, spell.description]))

        if spell.kind == "rune":
            effect = Effect("count", RUNE_MAGIC_USED, points)
            cost = f"{counted(points, 'point')} of Rune Magic"
            return Event(spell.name, detail(cost), str(points), effects=(effect,))
        if points > self._left(pool):
            raise Refused(f"You have only {counted(self._left(pool), 'magic point')} left.")
        effect = Effect("count", pool.id, -points)
        return Event(spell.name, detail(counted(points, "magic point")), signed(-points), effects=(effect,))

    def _recover(self, values: Values, dice: Roller) -> Event:
        effects = []
        words = []
        for pool in self._pools:
            points = int(values[pool.id])
            regained = change = min(points, max(pool.value - self._left(pool), 0))
            for wound in self.state.wounds.values() if pool is self.hero.hit_points else ():
                if healed := min(points, wound.points):
                    effects.append(Effect("heal", wound.id, healed))
                    points = points - healed
                    change = change - healed
            effects.append(Effect("count", pool.id, change))
            words += [f"{pool.label} {signed(regained)}"] if regained else []
        if values["renew"] and (used := self.state.counts[RUNE_MAGIC_USED]):
            effects.append(Effect("count", RUNE_MAGIC_USED, -used))
            words.append("Rune Magic renewed")
        return Event("Recovered", " · ".join(words) or "Nothing to regain", "", "good", tuple(effects))

    def _recover_fully(self, values: Values, dice: Roller) -> Event:
        enough = {pool.id: self.state.damage() + abs(self.state.counts[pool.id]) for pool in self._pools}
        return self._recover({**enough, "renew": True}, dice)

    def tickable(self) -> Sequence[Score]:
        hero = self.hero
        return [*self._skills, *(affinity.score for affinity in hero.runes), *hero.passions.values()]

    def experience_fields(self) -> Sequence[Field]:
        return [Field("points", "Points that the gamemaster awards to each", 1, most=99)]

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        points = int(values["points"])
        reason = "Awarded by the gamemaster"
        gains = [Effect("gain", score.id, points, reason)] if points else []
        return Event(score.label, reason, signed(points), "good", (Effect("untick", score.id), *gains))

    def trainable(self) -> Sequence[Score]:
        hero = self.hero
        wealth = (hero.money, hero.goods, hero.owned_land, hero.tenanted_land)
        return [*self.tickable(), *hero.characteristics.values(), hero.reputation, hero.status, *wealth]


def _meet(values: Values, dice: Roller) -> Event:
    kind = str(values["kind"])
    return Event(f"{kind.capitalize()} encounter", effects=(Effect("mark", ENCOUNTER, text=kind),))
