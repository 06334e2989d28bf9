"""A rolled hero, to read. It is nobody's character yet, so its numbers do not open."""

from PySide6.QtWidgets import QFrame

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Block
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import IN_BRIEF, footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.controls import STRETCH, column, explain, hint
from hero_forge.ui.wizard import summary


class HeroCard(QFrame):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self.blocks = BlockView(document, "The rolled hero", compact=True)
        self.blocks.setEnabled(False)
        self._owns = hint()
        self._footnote = hint(size=12)
        foot = column(self._owns, self._footnote, margins=(6, 0, 6, 0))
        self.setLayout(column(self.blocks, foot, STRETCH, margins=(12, 10, 0, 10)))

    def draw(self, evaluation: Evaluation) -> None:
        magician = summary.is_magician(evaluation)
        spells = summary.spells(evaluation, named=3, described=1 if magician else 0)
        weapons, skills = (1, 2) if magician else (2, 3 if spells else 4)
        listings = summary.in_a_fight(evaluation, weapons), summary.good_at(evaluation, skills)
        rest: list[Block] = [*spells, *listings] if magician else [*listings, *spells]
        blocks = [*summary.scores(evaluation), *rest]
        self.blocks.draw(blocks)
        self._owns.say(summary.owns(evaluation))
        note = footnote(provenance_of(blocks))
        self._footnote.say(note and f"{IN_BRIEF}.")
        explain(self._footnote, note)
