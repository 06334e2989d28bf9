"""What the window remembers."""

import json
from pathlib import Path
from shutil import copy

from hero_forge.storage.settings_file import Settings, read_settings, write_settings


def test_the_page_size_keeps_the_key_that_the_first_release_gave_it(tmp_path):
    (tmp_path / "Settings.json").write_text('{"paper": "letter"}')
    assert read_settings(tmp_path).page_size == "letter"
    write_settings(tmp_path, page_size="a4")
    assert json.loads((tmp_path / "Settings.json").read_bytes())["paper"] == "a4"


def test_a_file_of_the_first_release_gains_the_folder_of_sheets_and_loses_nothing(tmp_path):
    copy(Path(__file__).parents[1] / "fixtures/version-1/mid-fight/Settings.json", tmp_path)
    before = read_settings(tmp_path)
    assert before != Settings() and before.pdf_folder == ""
    write_settings(tmp_path, pdf_folder="/sheets")
    assert read_settings(tmp_path) == before._replace(pdf_folder="/sheets", campaigns_not_needed=[])
