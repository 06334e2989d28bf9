"""Why a number is what it is."""

from PySide6.QtWidgets import QLabel

from hero_forge.ui.sheet.popover import Popover


def test_a_skill_names_the_attributes_behind_its_base(player):  # HM-50a
    player.open("harn", fill=True)
    climbing = player.evaluation.hero.scores.skills["climbing"]
    popover = Popover(player.wizard.document, climbing, player.wizard, player.wizard.rect())
    assert any("Average of STR, DEX, AGL" in label.text() for label in popover.findChildren(QLabel))
