"""An exchange, read out as it is worked out."""

from PySide6.QtWidgets import QWidget

from hero_forge.engine.fight.worked import Worked
from hero_forge.ui.widgets import reading


def _lines(worked: Worked) -> list[str]:
    return [*worked.workings, *([] if worked.waiting else worked.conclusion[:2])]


def tell_what_is_new(view: QWidget, worked: Worked, before: Worked | None) -> None:
    """So that typing over one die does not read the others again."""
    if reading.is_listening():
        heard = _lines(before) if before and view.isVisible() else []
        new = (line for line in _lines(worked) if line and line not in heard)
        reading.announce(view.parentWidget() or view, ". ".join(new))
