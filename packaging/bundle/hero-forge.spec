# PyInstaller's recipe for Linux, Windows and macOS. packaging/build runs it.

import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from hero_forge import __version__

here = Path(SPECPATH)
sys.path.insert(0, SPECPATH)

from icon import draw_icon
from licences import gather_licences

# Libraries mention these, and Hero Forge never reaches them. Without _hashlib, Python uses its own hashes.
LEFT_OUT = [
    "PIL._avif",
    "PIL._imagingcms",
    "PIL._imagingft",
    "PIL._imagingtk",
    "PySide6.QtNetwork",
    "_hashlib",
    "_ssl",
    "multiprocessing",  # PyInstaller would load it at every start
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]
LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

analysis = Analysis(
    [str(here / "start.py")],
    # The games are imported by name, and so are ReportLab's font metrics and its accelerator.
    hiddenimports=[
        *collect_submodules("hero_forge", on_error="raise"),
        *collect_submodules("reportlab.pdfbase"),
        "_rl_accel",
    ],
    datas=collect_data_files("hero_forge"),
    hookspath=[str(here / "hooks")],
    excludes=LEFT_OUT,
)
# The window is in English, and draws without OpenGL.
datas = [entry for entry in analysis.datas if not entry[0].endswith(".qm")]
binaries = [entry for entry in analysis.binaries if not entry[0].endswith("opengl32sw.dll")]

icon = draw_icon(Path(workpath) / "hero-forge.png")
licences = gather_licences(analysis.pure + binaries + datas, Path(workpath) / "licences")
modules = PYZ(analysis.pure)


def program(name, console):
    picture = None if LINUX else str(icon)
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture)


programs = [program("hero-forge", console=not MACOS)]
if WINDOWS:  # A program there either prints or opens without a console, so there is one of each.
    programs.append(program("Hero Forge", console=False))

if MACOS:
    datas += Tree(str(licences), prefix="licences")
folder = COLLECT(*programs, binaries, datas, name="hero-forge")

if MACOS:
    kinds = {"hero": "character", "campaign": "campaign"}
    BUNDLE(
        folder,
        name="Hero Forge.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="hero-forge.app",
        info_plist={
            "LSMinimumSystemVersion": "14.0",  # Qt's own
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"Hero Forge {kind}",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"hero-forge.{kind}"],
                }
                for kind in kinds.values()
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"hero-forge.{kind}",
                    "UTTypeDescription": f"Hero Forge {kind}",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
                }
                for suffix, kind in kinds.items()
            ],
        },
    )
else:
    shutil.copytree(licences, Path(folder.name) / "licences")

if LINUX:
    shutil.copytree(here.parent / "linux", folder.name, dirs_exist_ok=True)
    shutil.copy(icon, Path(folder.name) / "desktop")
    # Only Python's own libraries: strip can damage those that a wheel's maker has patched.
    inside = Path(folder.name) / "_internal"
    subprocess.run(
        ["strip", "--strip-debug", *inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")], check=True
    )
