"""A character's skills: their bases, and the levels at which they open."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.terms import NO_TERM, Term
from hero_forge.engine.text.numbers import written
from hero_forge.rules.harn.bases import Bases, average, roughened
from hero_forge.rules.harn.birth_tables import Medical
from hero_forge.rules.harn.borrowed import UNOPENED_WEAPONS
from hero_forge.rules.harn.spells import KnownSpell, described
from hero_forge.rules.harn.tables import Aptitude, SkillKind, SkillRow

CAPS: dict[SkillKind, int] = {"melee": 70, "missile": 79, "unarmed": 79, "other": 79}
BASE_HELP = "Skill base (SB): your natural gift for this. Training multiplies it."


@dataclass(slots=True, eq=False, repr=False)
class Skill:
    """A skill, talent or spell. `level` is its mastery level before the caps."""

    row: Aptitude
    group: str
    kind: SkillKind
    base: Score
    score: Score
    sb: int
    cap: int | None
    level: int = 0
    times: int = 0  # how many skill bases the level holds
    trained: bool = False
    rough: bool = False  # whether Touch counts one less
    beyond_cap: int = 0  # what the cap took off `level`, less what development rolls won back
    handicaps: tuple[Callable[[], int], ...] = ()  # what each medical trait takes off

    @property
    def unhindered(self) -> int:
        """Its mastery level now, but for medical traits."""
        grown = (self.base.value - self.sb) * self.times + int(self.score.gained)
        return self.level - self.beyond_cap + grown

    @property
    def handicap(self) -> int:
        return 0 if self.score.override else sum(each() for each in self.handicaps)

    def hinder(self, trait: Medical) -> None:
        for loss in _losses(trait, self.row.id, self.kind):
            self._lose(loss, trait)

    def _lose(self, loss: Callable[[int], int], trait: Medical) -> None:
        self.handicaps += (lambda: loss(self.unhindered),)
        self.score.add(lambda: -loss(self.unhindered), trait.name, "HM-12a", trait)

    def reach(self, times: int, plus: int, label: str, rule: str, basis: Basis = None) -> None:
        """Open at SB × `times` + `plus`. Of several openings, the highest stands."""
        if times * self.sb + plus > self.level:
            flat = self.level - self.times * self.sb
            self.improve(times - self.times, plus - flat, label, rule, basis)

    def improve(self, times: int, plus: int, label: str, rule: str, basis: Basis = None) -> None:
        amount = times * self.sb + plus
        self.score.add(amount, label, rule, (self.base if times else None, basis))
        self.level += amount
        self.times += times


class Skills:
    """Made once the attributes are final. It holds the skills that are open, by id."""

    def __init__(self, scores: Scores, bases: Bases) -> None:
        self._scores = scores
        self.table = bases.table
        self.bases = bases
        self._ailments: Sequence[Medical] = ()
        self.held: dict[str, Skill] = {}
        self.steps_given_up: Mapping[str, int] = {}  # off whatever any occupation teaches, by skill

    def hinder(self, traits: Sequence[Medical]) -> None:
        """R-41: medical traits lower the skills that are open, and any that are opened later."""
        self._ailments = traits
        for skill in self.held.values():
            for trait in traits:
                skill.hinder(trait)

    def roughen_hands(self) -> None:
        """HM-28b: Touch counts one less in the skills opened from here on."""
        self.bases = self.bases.with_rough_hands

    def hold(
        self,
        row: Aptitude,
        id: str,
        name: str,
        group: str,
        kind: SkillKind = "other",
        spell: KnownSpell | None = None,
    ) -> Skill:
        """The skill with this id, with no level yet if it is new. A spell's complexity lowers its base."""
        if id not in self.held:
            base = self._base(row, id, name, spell)
            score = self._scores.skill(id, name, described(spell) if spell else row.help, written)
            score.extra["base"] = base
            score.needs_weapon = kind in ("melee", "missile")
            self.held[id] = Skill(
                row, group, kind, base, score, base.value, CAPS.get(kind), rough=self.bases.is_rough(row)
            )
            for trait in self._ailments:
                self.held[id].hinder(trait)
        return self.held[id]

    def _base(self, row: Aptitude, id: str, name: str, spell: KnownSpell | None) -> Score:
        base = self._scores.number(f"{id}_base", f"{name} SB", BASE_HELP)
        numbers = self._scores.numbers
        first, second, third = row.attributes
        total = self.bases.average(row)
        basis = row, numbers[first], numbers[second], numbers[third]
        base.add(total, f"Average of {first}, {second}, {third}", "HM-50a", basis)
        if bonus := self.bases.sunsign_bonus(row):
            base.add(bonus, "Sunsign", "HM-50a", (row, self.bases.signs))
        if spell:
            base.add(-spell.complexity, "Complexity", "HM-48g", spell)
        return base.limit("Never below 1", "HM-50a", low=1) if spell or total + bonus < 1 else base

    def named(self, id: str, name: Term = NO_TERM) -> Skill:
        """A skill of the table. Language, Script, Musician and Lore are held once for each name."""
        row = self.table[id]
        return self.hold(row, skill_id(row, name), skill_name(row, name), row.group, row.kind)

    def open(
        self,
        id: str,
        multiple: int | None,
        source: str,
        rule: str,
        name: Term = NO_TERM,
        *,
        by: Row | None = None,
    ) -> Skill:
        """Open at SB × `multiple`, or at the skill's usual level. `by` is the row that teaches it."""
        row = self.table[id]
        skill = self.named(id, name)
        times = self._times(row, multiple)
        formula = f"{row.plus} + SB" if row.plus else f"SB × {times}"
        label = f"{source}: {'up to ' if skill.level else ''}{formula}"
        skill.reach(times, row.plus, label, rule, (row, by))
        skill.trained |= rule == "HM-48a"
        return skill

    def _times(self, row: SkillRow, multiple: int | None) -> int:
        if multiple and row.id in self.steps_given_up:
            return max(1, multiple - self.steps_given_up[row.id])
        return multiple or row.opens_at

    def level_if_opened(self, row: SkillRow, multiple: int) -> int:
        """What `open` would bring it to, within its cap."""
        held = self.held[row.id].level if row.id in self.held else 0
        level = max(held, self._times(row, multiple) * self.bases.of(row) + row.plus)
        return min(level, CAPS.get(row.kind, level))

    def first_use(self, id: str) -> Score | None:
        """R-39: what a weapon is rolled at while its skill is not open. It is on no list of skills."""
        row = self.table.get(id)
        if not (row and row.opens_on_use):
            return None
        score = Score(id, row.name, row.help, written, None)
        score.needs_weapon = True
        base = score.extra["base"] = Score(f"{id}_base", f"{row.name} SB", BASE_HELP, written, None)
        base.add(self.bases.of(row), f"Average of {', '.join(row.attributes)}, with sunsign", "HM-50a", row)
        label = f"Not yet open: SB × {row.opens_at}"
        level = base.value * row.opens_at + row.plus
        score.add(level, label, "R-39", (row, UNOPENED_WEAPONS))
        for trait in self._ailments:
            for loss in _losses(trait, id, row.kind):
                score.add(-loss(level), trait.name, "HM-12a", trait)
        return score

    def drop(self, id: str) -> None:
        del self.held[id], self._scores.skills[id], self._scores.numbers[f"{id}_base"]

    def follow(self, attributes: Mapping[str, Score]) -> None:
        """Let bases and levels move with attributes that change in play, clear of creation's caps."""
        for skill in self.held.values():
            self._follow(skill, attributes)

    def _follow(self, skill: Skill, attributes: Mapping[str, Score]) -> None:
        def change() -> int:
            then = {id: self.bases.attributes[id] for id in skill.row.attributes}
            now = {id: attributes[id].value for id in then}
            if skill.rough:
                then, now = roughened(then), roughened(now)
            return average(skill.row, now) - average(skill.row, then)

        skill.base.add(change, "Attributes changed in play", "HM-50a").limit("Never below 1", "HM-50a", low=1)
        label = f"Change of SB × {skill.times}"
        skill.score.add(lambda: (skill.base.value - skill.sb) * skill.times, label, "HM-50a")


def _losses(trait: Medical, id: str, kind: SkillKind) -> Iterator[Callable[[int], int]]:
    """Each gives what the trait takes off a mastery level, which never falls below 1."""
    for entry in trait.skills:
        target, _, points = entry.removesuffix("/2").partition("-")
        if target == id or (target == "combat" and kind in ("melee", "missile", "unarmed")):
            yield partial(_points_lost, int(points)) if points else lambda level: level // 2


def _points_lost(points: int, level: int) -> int:
    return max(0, min(points, level - 1))


def skill_id(row: SkillRow, name: Term) -> str:
    return f"{row.id}_{name.id}" if name else row.id


def skill_name(row: SkillRow, name: Term) -> str:
    return f"{row.name} ({name.name})" if name else row.name


def developed(level: int, base: int, faces: Iterable[int]) -> int:
    """Each D100 that beats the level, with the skill base added, raises it by one."""
    for face in faces:
        level += face + base > level
    return level


def fluency(level: int) -> str:
    return "master" if level >= 86 else "fluent" if level >= 61 else "not fluent"
