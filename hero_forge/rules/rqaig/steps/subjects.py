"""What a spell such as Detect Substance is for."""

from collections.abc import Iterable
from random import Random

from hero_forge.engine.questions import Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.spells import KnownSpell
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

    id = f"subject_{spell}"
    return Text(
        form.question(id) if form else id,
        row.name,
        f"The one {row.subject} that it works on.",
        "AIG-67",
        default=so_far,
        hints=row.usual_subjects,
        suggest=None if form else suggest,
    )
