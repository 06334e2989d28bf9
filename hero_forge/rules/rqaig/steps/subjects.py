"""What a spell such as Detect Substance is for."""

from collections.abc import Iterable
from random import Random

from hero_forge.engine.questions import Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.spells import KnownSpell, subject_id
from hero_forge.rules.rqaig.tables import SpellRow
from hero_forge.rules.shared.forms import Form


def ask_subjects(
    ask: Interview, hero: Adventurer, spells: Iterable[KnownSpell], form: Form | None = None
) -> None:
    """Each may be left empty. Autofill names one only at creation, which has no `form`."""
    for spell in spells:
        if spell.row and spell.row.subject:
            question = _question(spell.id, spell.row, hero.subjects.get(spell.id, ""), form)
            if subject := ask(question).value:
                hero.name_subject(spell, subject)


def _question(spell: str, row: SpellRow, so_far: str, form: Form | None) -> Text:
    def suggest(chance: Random) -> str:
        return chance.choice(row.usual_subjects or [""])

    id = subject_id(spell)
    return Text(
        form.question(id) if form else id,
        f"{row.name}: which {row.subject}?",
        "It works on that alone. Name it before you play.",
        "AIG-67",
        default=so_far,
        prompt="Choose or type one",
        hints=row.usual_subjects,
        suggest=None if form else suggest,
    )
