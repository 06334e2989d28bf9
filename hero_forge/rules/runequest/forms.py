"""Questions that both RuneQuests ask after creation, and of a character from paper."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Count, FractionalCount, Option, Pick, Rows, Taken
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Block, Prose
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.runequest.hero import Companion, RuneQuestHero

HIGHEST_SKILL, HIGHEST_CHARACTERISTIC, MOST_MONEY = 500, 99, 999_999
Losable = Mapping[str, Mapping[str, str]]
"""The names of what a character can part with, by kind and id."""
_COMPANIONS = {
    "mount": ("Mount", "A horse, or whatever else you ride.", "hit points"),
    "animal": ("Animal", "A hound, a hawk or a beast of burden.", "hit points"),
    "spirit": ("Bound spirit", "A spirit that serves you.", "magic points"),
    "fetch": ("Fetch", "A shaman’s spirit self.", "magic points"),
    "familiar": ("Familiar", "A sorcerer’s creature.", "magic points"),
}


@dataclass(frozen=True)
class Form:
    """The same lists serve twice. On paper a skill's number is its total; later, it is the points learnt."""

    id: str
    totals: bool

    def question(self, name: str) -> str:
        return f"{self.id}.{name}"

    def skill_field(self, id: str = "skill", label: str = "Skill") -> Field:
        return Field(id, f"{label} %" if self.totals else f"{label}: points learnt", 0, most=HIGHEST_SKILL)

    def weapon_fields(self, parries: bool) -> list[Field]:
        return [self.skill_field("attack", "Attack"), *[self.skill_field("parry", "Parry")] * parries]

    def teach(self, hero: RuneQuestHero, skill: Score, base: int, number: int) -> None:
        """0 leaves the skill as it is."""
        if number and self.totals:
            hero.write_total(skill, base, number)
        elif number:
            hero.learnt[skill.id] = hero.learnt.get(skill.id, 0) + number


LIFE, PAPER = Form("life", totals=False), Form("paper", totals=True)


def menu(id: str, label: str, ids: Sequence[str], default: str = "") -> Field:
    return Field(id, label, default or ids[0], choices=[(each, each[0].upper() + each[1:]) for each in ids])


class DamageMenu(Field):
    """It offers the dice of the listed weapons, and keeps dice that none of them has any longer."""

    def read(self, value: FieldValue | None) -> FieldValue:
        with suppress(Refused):
            if isinstance(value, str) and str(parse_dice(value)) == value:
                return value
        return super().read(value)


def damage_menu(listed: Iterable[str]) -> Field:
    return DamageMenu(
        "damage", "Damage", "1D6", choices=[(dice, dice) for dice in sorted(set(listed)) if dice]
    )


def written(row: Taken[Any], field: str) -> str:
    return str(row.values.get(field, "")).strip()


def ask_characteristics(ask: Interview, hero: RuneQuestHero, rule: str) -> None:
    for id, score in hero.characteristics.items():
        count = Count(
            PAPER.question(id.lower()), id, score.help, rule, default=10, least=1, most=HIGHEST_CHARACTERISTIC
        )
        score.add(ask(count).value, "From the paper sheet", rule)


def ask_totals(ask: Interview, hero: RuneQuestHero, skills: Sequence[tuple[Score, int]], rule: str) -> None:
    """Each skill comes with its base, and starts at what the characteristics give."""
    for modifier in hero.modifiers.values():
        with ask.section(f"{modifier.label} skills", "Type each total, with its modifier in.", folded=True):
            for skill, base in skills:
                if hero.modifier_of[skill.id] is modifier:
                    usual = min(max(skill.value, 0), HIGHEST_SKILL)
                    id = PAPER.question(f"total_{skill.id}")
                    count = Count(
                        id, skill.label, skill.help, rule, default=usual, most=HIGHEST_SKILL, unit="%"
                    )
                    if (total := ask(count).value) != usual:
                        hero.write_total(skill, base, total)


def ask_money(ask: Interview, purse: Score, rule: str) -> None:
    id, help = PAPER.question("money"), "The money that you have."
    count = FractionalCount(id, purse.label, help, rule, default=0, most=MOST_MONEY, step=purse.step)
    purse.add(ask(count).value, "From the paper sheet", rule)


def ask_companions(ask: Interview, hero: RuneQuestHero, form: Form, rule: str) -> None:
    options = [
        Option(
            id,
            kind,
            help,
            unit,
            fields=[
                Field("name", "Name", ""),
                Field("points", unit.capitalize(), 0),
                Field("notes", "Notes", ""),
            ],
        )
        for id, (kind, help, unit) in _COMPANIONS.items()
    ]
    id, help = form.question("companions"), "One that is given points has a counter in play."
    for row in ask(Rows(id, "Mounts and spirits", help, rule, options=options)).value:
        name, points, notes = written(row, "name"), int(row.values["points"]), written(row, "notes")
        hero.companions.append(Companion(f"{id}.{row.id}", row.option.label, name, row.item, points, notes))


def ask_lost(ask: Interview, began_with: Losable, rule: str) -> dict[str, set[str]]:
    """Gives the ids of what is gone, by kind."""
    options = [
        Option(f"{kind}_{id}", name, kind.capitalize(), (kind, id))
        for kind, names in began_with.items()
        for id, name in names.items()
    ]
    lost: dict[str, set[str]] = {kind: set() for kind in began_with}
    if options:
        with ask.section("Lost, sold or forgotten", "Part with something that you began with.", folded=True):
            help = "Tick what is gone. Untick it to have it back."
            pick = Pick(LIFE.question("lost"), "Gone", help, rule, options=options, most=len(options))
            for kind, id in ask(pick).value:
                lost[kind].add(id)
    return lost


def companion_blocks(hero: RuneQuestHero) -> list[Block]:
    return [Prose("Mounts and spirits", [str(each) for each in hero.companions])] if hero.companions else []
