"""What the window remembers."""

import json

from hero_forge.storage.settings_file import read_settings, write_settings


def test_the_page_size_keeps_the_key_that_the_first_release_gave_it(tmp_path):
    (tmp_path / "Settings.json").write_text('{"paper": "letter"}')
    assert read_settings(tmp_path).page_size == "letter"
    write_settings(tmp_path, page_size="a4")
    assert json.loads((tmp_path / "Settings.json").read_bytes())["paper"] == "a4"
