"""Where the bundle starts."""

import os
import sys

from hero_forge.cli import main

# PyInstaller points these at the bundle's libraries. They would break a PDF viewer started from the window.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = users_own
for name in "QT_PLUGIN_PATH", "QML2_IMPORT_PATH":
    os.environ.pop(name, None)

sys.exit(main())
