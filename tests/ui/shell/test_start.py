"""Starting the program."""

import subprocess
import sys


def test_the_first_screen_loads_nothing_heavy(home):
    code = (
        "import sys; from PySide6.QtWidgets import QApplication;"
        "from hero_forge.ui.shell.app import open_windows;"
        "app = QApplication([]); open_windows([])[0].grab(); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "hero_forge.ui.home.view" in loaded
    assert not loaded & {"PIL", "pypdfium2", "reportlab", "pydantic", "PySide6.QtPrintSupport"}
    assert "hero_forge.engine.evaluation" not in loaded


def test_the_first_screen_loads_none_of_qts_slowest_classes(home):
    """PySide makes a class when it is first asked for, with a Python enum for each of its own."""
    code = (
        "from PySide6 import QtWidgets; from hero_forge.ui.shell.app import open_windows;"
        "app = QtWidgets.QApplication([]); open_windows([])[0].grab(); import enum;"
        "print(*(each.__qualname__ for each in enum.Enum.__subclasses__()))"
    )
    enums = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    made = {name.partition(".")[0] for name in enums}
    assert "QFont" in made
    assert not made & {"QStyle", "QGradient"}


def test_qt_does_not_read_the_source_of_the_modules_that_follow_it():
    code = "import linecache, hero_forge.ui.shell.app; print(*linecache.cache)"
    assert "window.py" not in subprocess.check_output([sys.executable, "-c", code], text=True)
