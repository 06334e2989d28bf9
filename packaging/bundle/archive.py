"""Weighs the bundle in the given folder, and makes its archive there."""

import platform
import shutil
import sys
from pathlib import Path

from hero_forge import __version__

MAX_MEGABYTES = 180

dist = Path(sys.argv[1]).resolve()
system, bundle, form = {
    "linux": ("linux", "hero-forge", "gztar"),
    "win32": ("windows", "hero-forge", "zip"),
    "darwin": ("macos", "Hero Forge.app", "gztar"),  # a zip would lose its links
}[sys.platform]

megabytes = sum(path.lstat().st_size for path in (dist / bundle).rglob("*")) / 1e6
if megabytes > MAX_MEGABYTES:
    sys.exit(f"The bundle is {megabytes:.0f} MB, and {MAX_MEGABYTES} MB is the most allowed.")
name = f"hero-forge-{__version__}-{system}-{platform.machine().lower()}"
archive = Path(shutil.make_archive(str(dist / name), form, dist, bundle))
print(f"Made dist/{archive.name}: {archive.stat().st_size / 1e6:.0f} MB, or {megabytes:.0f} MB unpacked.")
