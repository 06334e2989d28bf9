"""What every game's table of spells says of each, and the words of the player's own book."""

from dataclasses import replace
from typing import Annotated, TypeVar

from hero_forge.engine.belongings.spell_terms import TERM, spell_terms
from hero_forge.engine.belongings.spells import BORROWED_EFFECTS, Spell
from hero_forge.engine.belongings.writing_in import DURATION, EFFECT, RANGE
from hero_forge.engine.fields import Field
from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Option, Rows
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.marks import Entries, Notation, Pattern
from hero_forge.engine.tables.provenance import Provenance, borrowed_rule, provenance_of
from hero_forge.engine.tables.rows import Row

S = TypeVar("S", bound=Spell)
EFFECT_COLUMNS = ("casting_time", "range", "duration", "resisted", "effect", "modifies", "effect_source")
SEE_THE_BOOK = "See your rulebook for its effect."
_FROM_THE_BOOK = (
    EFFECT,
    RANGE,
    DURATION,
    Field("resisted", "Resisted by", ""),
    Field("casting_time", "Casting time", ""),
)


class DescribedSpell(Row):
    """A row's status speaks of its name and cost. Its effect is borrowed if it has an `effect_source`."""

    casting_time: str = ""
    range: str = ""
    duration: str = ""
    resisted: str = ""
    effect: str = ""
    modifies: Annotated[Entries, Pattern(TERM, "attack +5/point"), Notation.MODIFIER] = ()
    effect_source: str = ""

    @property
    def spell_provenance(self) -> Provenance:
        return provenance_of(self, borrowed_rule(BORROWED_EFFECTS) if self.effect_source else None)

    @property
    def description(self) -> str:
        """For one who has yet to learn it."""
        return self.describing(Spell(id=self.id, name=self.name)).description

    def describing(self, spell: S) -> S:
        """The spell with this row's words. A row with no effect gives its line of help."""
        return replace(
            spell, casting_time=self.casting_time, range=self.range, duration=self.duration,
            resisted=self.resisted, effect=self.effect or self.help, modifies=spell_terms(self.modifies),
            provenance=self.spell_provenance,
        )  # fmt: skip


def ask_book_wording(ask: Interview, hero: Hero, id: str, rule: str = "") -> None:
    """Ask it on each page where spells are chosen, once they are learnt."""
    options = [
        Option(spell.id, spell.name, spell.description or SEE_THE_BOOK, spell, fields=_FROM_THE_BOOK)
        for spell in hero.spells.values()
    ]
    if not options:
        return
    about = "Type a spell’s effect, range or duration from your rulebook, and your sheet will use it."
    with ask.section("What your book says", about, folded=True):
        help = "Pick a spell, and type what differs. What you leave empty stays as it is."
        for row in ask(Rows(id, "Spells as your book has them", help, rule, options=options)).value:
            words = {field: str(text).strip() for field, text in row.values.items()}
            hero.learn(hero.spells[row.item.id].as_the_book_says(**words))
