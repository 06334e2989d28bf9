"""One trial of each reader. It may raise Refused; whatever it accepts must be fit to use and to save."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random

from openpyxl import Workbook

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.fight.resolving import Choices, entry_for, resolve, resolve_end
from hero_forge.engine.fight.worked import TableDice
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.fight import Fight, Member
from hero_forge.engine.scores import DiceScore
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from hero_forge.export.workbook.book import read_workbook
from hero_forge.gamemaster.audit import audit
from hero_forge.generation.autofill import finish
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_file import open_campaign, save_campaign
from hero_forge.storage.character_file import character_bytes, open_character
from hero_forge.storage.fight_file import fight_bytes, open_fight
from hero_forge.storage.folders.user_folder import Folder
from tests.fixtures import VERSION_1
from tests.fuzz.mutations import dice_text, mutated_json, mutated_workbook

LONGEST_REFUSAL = 2000


def dice(chance, folder):
    text = dice_text(chance)
    chance.choice([_notation, _typed_roll, _sum, _dice_override])(text, chance)


def _notation(text, chance):
    read = parse_dice(text)
    assert read.lowest <= read.roll(chance).total <= read.highest
    assert parse_dice(str(read)) == read
    assert not re.search("[0-9] +[0-9]", text), f"two numbers in {text!r} were read as one"


def _typed_roll(text, chance):
    rolled = parse_dice(chance.choice(["1D6", "2D6+6", "3D6", "1D100", "1D4-2"]))
    read = rolled.typed(text, needs_faces=chance.random() < 0.5)
    assert rolled.lowest <= read.total <= rolled.highest
    assert not read.faces or sum(read.faces) + rolled.bonus == read.total


def _sum(text, chance):
    total, working = Roller(chance).add_up(text, "Roll")
    assert total == sum(map(int, working.replace("− ", "+ -").split(" + ")))
    assert not re.search("[0-9] +[0-9]", text), f"two numbers in {text!r} were read as one"


def _dice_override(text, chance):
    read = DiceScore("bonus", "Bonus", "", None).parse(text)
    assert _numbers(text.replace("%", "100")) == _numbers(read), f"{text!r} was read as {read}"
    with suppress(Refused):
        Roller(chance).add_up(read, "Roll")


def _numbers(text):
    return set(map(int, re.findall("[0-9]+", text)))


def characters(chance, folder):
    path = folder / "Damaged.hero"
    path.write_bytes(mutated_json((VERSION_1 / f"{chance.choice(list(GAMES))}.hero").read_bytes(), chance))
    assert len(Folder(folder).listing()) == 1
    evaluation = open_character(path).evaluation
    try:
        _use(evaluation)
        again = folder / "saved-again"
        again.write_bytes(character_bytes(evaluation))
        opened = open_character(again)
    except Refused as refusal:
        raise AssertionError("it opened, but cannot be used or saved") from refusal
    assert opened.evaluation.character == evaluation.character


def _use(evaluation):
    assert stat_block(evaluation) and markdown_block(evaluation)
    audit(evaluation)
    if evaluation.finished:
        play = evaluation.play
        for shown in [
            "characteristics",
            "gauges",
            "diagram",
            "condition",
            "weapons",
            "skills",
            "protection",
            "repertoires",
            "arms",
            "targets",
            "moves",
            "turn",
        ]:
            getattr(play, shown)()


def campaigns(chance, folder):
    path = folder / "Damaged.campaign"
    sample = VERSION_1 / f"{chance.choice(list(GAMES))}.campaign"
    path.write_bytes(mutated_json(sample.read_bytes(), chance))
    _follow(open_campaign(path), chance, folder)


def fights(chance, folder):
    fighters, data = _fight(chance.choice(list(GAMES)))
    path = folder / "Damaged.fight"
    path.write_bytes(mutated_json(data, chance))
    editor = FightEditor(open_fight(path))
    try:
        for member, evaluation in zip(editor.fight.members, fighters, strict=False):
            editor.seat(member.id, evaluation)
        if editor.can_redo:
            editor.redo()
        assert editor.progress.round >= 1
        for member, before in editor.evaluations.items():
            after = evaluate(before.game, replace(before.character, log=editor.log_of(member)))
            _use(after)
            character_bytes(after)
        path.write_bytes(fight_bytes(editor.fight, {}))
        assert open_fight(path) == editor.fight
    except Refused as refusal:
        raise AssertionError("it opened, but cannot be used or saved") from refusal


@cache
def _fight(game):
    """Some blows and the end of a round, none of them settled and the last undone."""
    fighters = [finish(load_game(game), Character(game, seed, id=f"id{seed}")) for seed in (1, 2)]
    members = tuple(Member(f"m{side}", f"{side}.hero", side, str(side)) for side in (0, 1))
    editor = FightEditor(Fight(id="f", name="A fight", game=game, seed=1, members=members))
    for member, evaluation in zip(members, fighters, strict=True):
        editor.seat(member.id, evaluation)
    for turn, (actor, target) in enumerate([("m0", "m1"), ("m1", "m0")] * 2):
        attacks = [each for each in editor.plays[actor].deeds() if each.kind == "attack" and not each.barred]
        dice = TableDice(str(turn), {}, rolls=True)
        if attacks and turn != 2:
            outcome = resolve(attacks[0], Choices(actor, target), editor.fighters, editor.sides, dice)
        else:
            outcome = resolve_end("round", editor.fighters, dice)
        editor.apply(entry_for(outcome, editor.fight, editor.fighters))
    editor.undo()
    return fighters, fight_bytes(editor.fight, {})


def workbooks(chance, folder):
    game, path = load_game(chance.choice(list(GAMES))), folder / "Damaged.xlsx"
    path.write_bytes(mutated_workbook(_workbook(game, chance.choice(game.table_files)), chance))
    _follow(read_workbook(game, path), chance, folder)


@cache
def _workbook(game, table):
    """A worksheet on its own is read many times faster than the whole book."""
    rows, book, data = game.tables.cells(table), Workbook(), BytesIO()
    sheet, names = book.active, list(game.tables.shipped(table)[0])
    sheet.title = table.name
    for row in (names, *([cells.get(name, "") for name in names] for cells in rows)):
        sheet.append(row)
    book.save(data)
    return data.getvalue()


def _follow(campaign, chance, folder):
    game, again = load_game(campaign.game), folder / "Saved again.campaign"
    try:
        save_campaign(campaign, again)
        assert open_campaign(again) == campaign
        _use(finish(game, Character(campaign.game, chance.getrandbits(32), campaign=campaign)))
    except Refused as refusal:
        raise AssertionError("it opened, but cannot be used or saved") from refusal
    for recipe in campaign.recipes[:2]:
        with suppress(Refused):
            read_recipe(game, recipe, campaign)


READERS = {reader.__name__: reader for reader in (dice, characters, campaigns, fights, workbooks)}


def accepts(reader, seed, folder):
    """False for a clear refusal. Anything else that is raised is a fault."""
    try:
        READERS[reader](Random(f"{reader}/{seed}"), folder)
    except Refused as refusal:
        assert 10 < len(str(refusal)) < LONGEST_REFUSAL, f"a refusal of {len(str(refusal))} characters"
        return False
    return True
