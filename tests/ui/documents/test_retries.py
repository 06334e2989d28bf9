"""Saves that fail because another program holds the file, and are made good with no help."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.group import Group
from hero_forge.storage.campaign_file import open_campaign
from hero_forge.storage.fight_file import open_fight
from hero_forge.storage.party_file import read_parties
from hero_forge.storage.settings_file import FILE, read_settings
from hero_forge.ui.documents import retries
from tests.holding import held, held_once_written, held_shut
from tests.support import make
from tests.ui.desk import notes, saved, told, write_notes

any_hold = pytest.mark.parametrize("hold", [held, held_shut])


def editor(name):
    made = make("elric", {"name": name}, fill=True)
    return Editor(made.game, made.character)


@pytest.fixture
def later(window):
    return window.workspace.retries.tick


@pytest.fixture
def path(player, home):
    player.window.open_file(path := saved(home))
    return path


@pytest.fixture
def campaign(window):
    return window.workspace.campaigns.document(Campaign(id="sails", name="Sails", game="elric"))


@pytest.fixture
def fight(window):
    window.workspace.party.add([editor("Ash")])
    fight = window.workspace.fights.new(Group("elric"))
    assert fight.save()
    return fight


def rename_fight(fight):
    fight.edit(lambda editor: editor.rename("Ambush", editor.fight.sides))
    fight.save()


@any_hold
def test_a_character_is_saved_while_the_window_sits_idle(player, qtbot, home, path, hold):
    with hold(path):
        write_notes(player, "mine")
        assert player.window.save_status.isVisible()
    qtbot.waitUntil(player.window.save_status.isHidden, timeout=20_000)
    assert [notes(each) for each in home.glob("*.hero")] == ["mine"] and not told(player)


@any_hold
def test_a_campaign_is_saved_later_in_the_same_file(campaign, later, home, hold):
    with hold(campaign.path):
        campaign.edit("Rename", replace(campaign.campaign, name="Oars"))
        assert campaign.save_error
    later()
    assert [(each.stem, open_campaign(each).name) for each in home.glob("*.campaign")] == [("Oars", "Oars")]


@any_hold
def test_a_fight_is_saved_later_in_the_same_file(fight, later, home, hold):
    with hold(fight.path):
        fight.editor.rename("Ambush", fight.editor.fight.sides)
        assert not fight.save()
    later()
    assert [open_fight(each).name for each in home.glob("Fights/*.fight")] == ["Ambush"]


@any_hold
def test_a_party_is_saved_later_and_the_warning_goes(player, window, later, hold):
    party, folder = window.workspace.party, window.folder
    party.add([editor("Ash")])
    with hold(folder.parties_file):
        party.add([editor("Birch")])
        assert "Parties.json" in told(player)
    later()
    assert list(read_parties(folder).members) == ["Ash.hero", "Birch.hero"] and not told(player)


@pytest.mark.parametrize("closing", [False, True])
def test_a_setting_is_saved_later(window, later, home, closing):
    window.appearance.set_dark(True)
    with held(home / FILE):
        window.appearance.set_dark(False)
    window.close() if closing else later()
    assert read_settings(home).dark is False


def test_a_character_is_renamed_later_and_its_party_follows(window, later, home):
    window.workspace.party.add([editor("Ash")])
    [document] = window.workspace.character_documents
    with held_once_written(document.path):
        document.edit(lambda each: each.take_version(editor("Elm").evaluation, "Rename"))
        assert document.save() and document.path.name == "Ash.hero"
    later()
    assert [each.name for each in home.glob("*.hero")] == ["Elm.hero"]
    assert list(read_parties(window.folder).members) == ["Elm.hero"]


def test_a_campaign_and_a_fight_are_renamed_later(campaign, fight, later, home):
    with held_once_written(campaign.path), held_once_written(fight.path):
        campaign.edit("Rename", replace(campaign.campaign, name="Oars"))
        rename_fight(fight)
        assert (campaign.path.stem, fight.path.stem) == ("Sails", "Fight 1")
    later()
    assert [each.stem for each in (*home.glob("*.campaign"), *home.glob("Fights/*"))] == ["Oars", "Ambush"]


def test_the_waits_double_up_to_half_a_minute(monkeypatch):
    tries, now = [], 0
    monkeypatch.setattr(retries, "time", SimpleNamespace(monotonic=lambda: now))
    failing = retries.Retries(lambda: True, lambda: tries.append(now))
    while now < 100:
        failing.tick()
        now += 1
    assert tries == [0, 1, 3, 7, 15, 31, 61, 91]
