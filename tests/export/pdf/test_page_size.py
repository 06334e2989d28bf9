import subprocess
import sys

import pytest

from hero_forge.export.page_size import default_page_size


@pytest.mark.parametrize(
    ("variables", "page_size"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "English_United States.1252"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "ca_ES.UTF-8"}, "a4"),
        ({"LANG": "C"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_PAPER": "de_DE.UTF-8", "LC_ALL": "es_MX.UTF-8"}, "letter"),
    ],
)
def test_the_default_paper_follows_the_locale(monkeypatch, variables, page_size):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert default_page_size() == page_size


def test_choosing_a_paper_does_not_load_reportlab():
    script = "import sys, hero_forge.export.page_size; print('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
