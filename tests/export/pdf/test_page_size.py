import plistlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hero_forge.export.page_size import default_page_size


@pytest.mark.parametrize(
    ("variables", "page_size"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "es_CL.UTF-8"}, "letter"),
        ({"LANG": "es_CO"}, "letter"),
        ({"LANG": "es_AR"}, "a4"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "ca_ES.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_PAPER": "de_DE.UTF-8", "LC_ALL": "es_MX.UTF-8"}, "letter"),
    ],
)
def test_the_default_paper_follows_the_locale(monkeypatch, variables, page_size):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert default_page_size() == page_size


@pytest.fixture
def started_on(monkeypatch, tmp_path):
    def start(system):
        monkeypatch.setattr("hero_forge.export.page_size.sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(Path, "home", lambda: tmp_path)
        for name in ("LC_ALL", "LC_PAPER", "LANG"):
            monkeypatch.delenv(name, raising=False)

    return start


@pytest.mark.parametrize(
    ("locale", "page_size"),
    [
        ("en_US", "letter"),
        ("zh-Hans_CA", "letter"),
        ("en_GB", "a4"),
        ("en_US@rg=dezzzz", "a4"),
        ("en_GB@rg=clzzzz", "letter"),
    ],
)
def test_started_from_finder_it_follows_the_region(started_on, tmp_path, locale, page_size):
    started_on("darwin")
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLocale": locale}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    assert default_page_size() == page_size


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_with_no_country_it_is_a4(started_on, system):
    started_on(system)
    assert default_page_size() == "a4"


def test_choosing_a_paper_does_not_load_reportlab():
    script = "import sys, hero_forge.export.page_size; print('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
