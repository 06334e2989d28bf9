"""PySide keeps its own record of what owns what. From 6.12, a circle in it hangs the program."""

import re

from PySide6.QtWidgets import QWidget
from shiboken6 import Shiboken

from hero_forge.ui.questions.option_list.popup import OptionPopup
from hero_forge.ui.widgets.search_box import SearchBox


def test_a_list_that_drops_from_a_box_does_not_own_the_box(qtbot):
    qtbot.addWidget(page := QWidget())
    box = SearchBox("Add", "Search")
    box.setParent(page)
    popup = OptionPopup(box, "Catalogue")
    owner = re.search(r"^parent\.+ .* at (0x\w+)>", Shiboken.dump(box), re.MULTILINE)
    assert popup.focusProxy() is box and int(owner[1], 16) == id(page)
