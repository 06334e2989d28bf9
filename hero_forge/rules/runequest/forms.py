"""Questions that both RuneQuests ask after creation, and of a character from paper."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import POINTS_LEARNT, SKILLS_WITH_IT
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Option, Rows, Taken
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.runequest.hero import HIGHEST_SKILL, Companion, RuneQuestHero
from hero_forge.rules.shared.belongings import Losable
from hero_forge.rules.shared.forms import LIFE, PAPER, Form, ask_total

USUAL_CHARACTERISTIC = 10
STRIKE_RANK = Field("strike_rank", "SR (in melee)", 2, most=10)
"""For a weapon that is written in."""
_COMPANIONS = {
    "animal": ("Animal", "A hound, a hawk or a beast of burden.", "hit points"),
    "spirit": ("Bound spirit", "A spirit that serves you.", "magic points"),
    "fetch": ("Fetch", "A shaman’s spirit self.", "magic points"),
    "familiar": ("Familiar", "A sorcerer’s creature.", "magic points"),
}


def skill_field(form: Form) -> Field:
    """On paper a skill's number is its total; later, it is the points learnt."""
    return Field("skill", "Skill %" if form is PAPER else "Skill: points learnt", 0, most=HIGHEST_SKILL)


def teach(hero: RuneQuestHero, form: Form, skill: Score, number: int) -> None:
    """Takes what was typed in a `skill_field`. 0 leaves the skill as it is."""
    if number and form is PAPER:
        hero.write_total(skill, number)
    elif number:
        hero.learnt[skill.id] = hero.learnt.get(skill.id, 0) + number


def teach_weapon(hero: RuneQuestHero, item: Item, attack: Score | None, parry: Score | None) -> None:
    """Takes the totals on a weapon's entry."""
    for field, learnt, skill in zip(SKILLS_WITH_IT, POINTS_LEARNT, (attack, parry), strict=True):
        if skill and (total := int(item.values.get(field.id, 0))):
            hero.write_total(skill, total)
        elif skill:
            teach(hero, LIFE, skill, int(item.values.get(learnt.id, 0)))


def written(row: Taken[Any], field: str) -> str:
    return str(row.values.get(field, "")).strip()


def copy_skills(ask: Interview, hero: RuneQuestHero, skills: Sequence[Score]) -> None:
    """By category. Each starts at what the characteristics give."""
    for modifier in hero.modifiers.values():
        with ask.section(f"{modifier.label} skills", "Type each total, with its modifier in.", folded=True):
            for skill in skills:
                if hero.modifier_of[skill.id] is modifier:
                    usual = min(max(skill.value, 0), HIGHEST_SKILL)
                    if (total := ask_total(ask, skill, usual, most=HIGHEST_SKILL)) != usual:
                        hero.write_total(skill, total)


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
    for row in ask(Rows(id, "Animals and spirits", help, rule, options=options)).value:
        name, points, notes = written(row, "name"), int(row.values["points"]), written(row, "notes")
        hero.companions.append(Companion(f"{id}.{row.id}", row.option.label, name, row.item, points, notes))


def losable_companions(hero: RuneQuestHero) -> list[Losable]:
    return [Losable(f"companion_{each.id}", str(each), "Animals and spirits") for each in hero.companions]


def lose_companions(hero: RuneQuestHero, lost: set[str]) -> None:
    hero.companions = [each for each in hero.companions if f"companion_{each.id}" not in lost]
