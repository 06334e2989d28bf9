import pytest

from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.cell_words import cell_in_words, cell_of, names_for, pieces_of, typed_text
from hero_forge.gamemaster.tables.wording import worded_columns
from hero_forge.rules import GAMES, load_game


@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_cell_reads_without_ids_and_comes_back_from_its_words(game_id):
    game = load_game(game_id)
    wrong = []
    for file in game.table_files:
        for info in worded_columns(game, file):
            if info.name in ("id", "source", "saved_as") or info.kind not in ("text", "reference", "choice"):
                continue
            names = names_for(game, game.tables, file, info)
            for cell in {cells.get(info.name, "") for cells in game.tables.shipped(file)}:
                words = cell_in_words(info, cell, names)
                is_text = info.kind == "text"
                back = typed_text(info, words, names) if is_text else cell_of(info, pieces_of(info, cell))
                if "_" in words or "|" in words or entries(info, back) != entries(info, cell):
                    wrong.append((file.name, info.name, cell, words, back))
    assert wrong == []
