"""A rolled hero, to read. It is nobody's character yet, so its numbers do not open."""

from PySide6.QtWidgets import QFrame

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import cell_text
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import daggered, footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hairline, hint, panel, row, tooltip
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.wizard import summary

_WEAPONS, _SKILLS, _SPELLS = 2, 4, 3


class _SpellLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.name = Label(face=font(13, True))
        self.effect = hint(size=12)
        self.setLayout(column(self.name, self.effect, gap=0, margins=(6, 0, 6, 0)))

    def draw(self, spell: Spell) -> None:
        first, stop, _ = spell.effect.partition(". ")
        self.name.setText(spell.name)
        self.effect.say(first + stop.strip())
        self.setToolTip(tooltip(spell.description))


class HeroCard(QFrame):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self.blocks = BlockView(document, "The rolled hero")
        self.blocks.setEnabled(False)
        self._title = Label(face=serif(17), tone="accent")
        self.spells = [_SpellLine() for _ in range(_SPELLS)]
        self._more = hint()
        more = row(self._more, margins=(6, 0, 6, 0))
        self._magic = panel("", column(self._title, hairline(), *self.spells, more, gap=3))
        self._owns = hint()
        self._footnote = hint(size=12)
        foot = column(self._owns, self._footnote, margins=(6, 0, 6, 0))
        self.setLayout(column(self.blocks, self._magic, foot, STRETCH, margins=(12, 10, 0, 10)))

    def draw(self, evaluation: Evaluation) -> None:
        spells = list(evaluation.hero.spells.values())
        listings = summary.in_a_fight(evaluation, _WEAPONS), summary.good_at(evaluation, _SKILLS)
        blocks = [*summary.scores(evaluation), *listings]
        self.blocks.draw(blocks)
        lines = (" ".join(map(cell_text, line.cells)) for listing in listings for line in listing.lines)
        self.blocks.setAccessibleDescription(", ".join(lines))
        self._draw_spells(spells)
        self._owns.say(summary.owns(evaluation))
        self._footnote.say(footnote(provenance_of(blocks, spells)))

    def _draw_spells(self, spells: list[Spell]) -> None:
        self._magic.setVisible(bool(spells))
        self._title.setText(daggered("Spells", provenance_of(spells)))
        for number, line in enumerate(self.spells):
            line.setVisible(number < len(spells))
            if number < len(spells):
                line.draw(spells[number])
        others = listed(spell.name for spell in spells[_SPELLS:])
        self._more.say(others and f"Also {others}.")
