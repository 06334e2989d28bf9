import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_it_holds_every_table_font_picture_and_page_of_the_manual(bundle):
    wanted = [path for path in (ROOT / "resources").rglob("*.*") if path.suffix not in (".py", ".pyc")]
    for path in *wanted, *(ROOT / "docs").glob("*.md"):
        assert (bundle / "_internal/hero_forge" / path.relative_to(ROOT)).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("owner", "words"),
    [
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("PySide6_Essentials", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("python-bidi", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("pypdfium2", "PDFium Authors"),
        ("openpyxl", "MIT"),
        ("platformdirs", "MIT License"),
        ("pyinstaller", "Bootloader Exception"),
        ("libxcb-cursor0", "Permission is hereby granted"),
    ],
)
def test_it_holds_the_licences(bundle, owner, words):
    texts = [path.read_bytes() for path in (bundle / "licences" / owner).rglob("*") if path.is_file()]
    assert any(words.encode() in text for text in texts)
    assert f"\n{owner} " in (bundle / "licences" / "README.txt").read_text("utf-8")


def test_no_dependency_is_left_out(bundle):
    pins = (ROOT / "packaging" / "requirements.txt").read_text("utf-8")
    pinned = set(re.findall(r"^([\w-]+)==", pins, re.MULTILINE))
    held = {folder.name.lower().replace("_", "-") for folder in (bundle / "licences").iterdir()}
    assert pinned - held == {"setuptools"}  # which only installs
