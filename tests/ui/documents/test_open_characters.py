"""Opening and closing a character's file."""

from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.documents.open_characters import OpenCharacters


def test_nothing_of_an_unedited_file_is_kept_once_it_is_closed(window, home):
    folder = Folder(home)
    path = folder.save(generate(load_game("elric"), 1, Order()), None)
    characters = OpenCharacters(folder, window)
    document = characters.open(path)
    assert path in folder.opened_unchanged
    characters.close(document)
    assert not folder.opened_unchanged
