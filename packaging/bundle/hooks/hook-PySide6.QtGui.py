"""Replaces PyInstaller's own hook, which takes every plug-in and so brings in GTK, QML and OpenGL."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

WANTED = re.compile(
    r"(lib)?("
    r"qxcb|qwayland-generic|qwayland|qwindows|qcocoa|qoffscreen"  # screens
    r"|xdg-shell|bradient|qxdgdesktopportal"  # Linux desktops
    r"|(compose|ibus)platforminputcontextplugin"  # accents and Asian scripts from the keyboard
    r"|qjpeg|qsvg|qsvgicon"  # portraits and icons
    r")"
)

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if WANTED.fullmatch(Path(source).stem)]
