"""The real program, renaming the character or campaign that it opens over and over. It tells each step."""

import os
import sys
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from hero_forge.cli import main
from hero_forge.ui.shell.window import Window

_numbers, _event_loop = count(), QApplication.exec


def _tell(words):
    os.write(1, f"{words}\n".encode())


def _tell_writes(event, arguments):
    if event == "open" and ".hero-forge-scratch" in str(arguments[0]):
        _tell("writing")


def _rename():
    [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, Window)]
    while window.screens.opening.running:
        QApplication.processEvents()
    name = f"Name {os.getpid()} {next(_numbers)}"
    _tell(f"naming {name}")
    if window.screens.campaign:
        document = window.screens.campaign.document
        document.edit("Rename", replace(document.campaign, name=name))
    else:
        document = window.screens.character.document
        document.edit(lambda editor: editor.answer("name", name))
        while document.unsaved and not document.save_error:  # the window saves in its own time
            QApplication.processEvents()
    assert not document.save_error, document.save_error
    _tell("saved")
    QTimer.singleShot(0, _rename)


def _end(*fault):
    sys.__excepthook__(*fault)
    os._exit(1)


def _run(*_):
    sys.excepthook = _end  # Qt would carry on, and leave the killer waiting
    QTimer.singleShot(0, _rename)
    return _event_loop()


if __name__ == "__main__":
    sys.addaudithook(_tell_writes)
    QApplication.exec = _run
    main(sys.argv[1:])
