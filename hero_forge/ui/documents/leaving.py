"""Leaving characters, or a fight, whose work may not be saved."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.ui.documents.character_document import CharacterDocument
    from hero_forge.ui.documents.fight_document import FightDocument


def confirm_leaving(
    parent: QWidget, documents: Sequence["CharacterDocument | FightDocument"], go_on: Callable[[], object]
) -> None:
    """Save them and go on. If one cannot be saved, the user decides."""
    finish_typing()
    if unsaved := [document for document in documents if not document.save()]:
        whose = ", ".join(document.name for document in unsaved)
        words = f"{unsaved[0].save_error}\n\nIf you leave now, your latest changes to {whose} are lost."
        Dialog(parent, "Not saved", words, verb="Leave without saving", confirm=go_on)
    else:
        go_on()
