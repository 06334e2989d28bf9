"""Where the bundle starts."""

import os
import sys

from PySide6.QtCore import QCoreApplication  # PyInstaller has loaded it already

from hero_forge.cli import main

# PyInstaller points these at the bundle's libraries. They would break a PDF viewer started from the window.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = users_own
# Without this, a copy started from this one, as by "Restart now", would count on those paths being set.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
os.environ.pop("QML2_IMPORT_PATH", None)
# Qt is told directly, since its own qt.conf misreads some punctuation in a folder's name.
QCoreApplication.setLibraryPaths([os.environ.pop("QT_PLUGIN_PATH")])

sys.exit(main())
