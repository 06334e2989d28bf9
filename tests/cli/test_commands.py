import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pypdfium2
import pytest

from hero_forge import __version__
from hero_forge.cli import main
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.user_folder import Folder

ANY_GAME = next(iter(GAMES))
PROGRAM = [sys.executable, "-m", "hero_forge"]
every_game = pytest.mark.parametrize("game", GAMES)

_POOLS = "hit_points magic_points damage_bonus"
_RUNEQUEST = f"{_POOLS} APP head_hp chest_hp abdomen_hp arm_hp leg_hp agility_modifier magic_modifier"
# Scripts rely on these ids.
PUBLIC_SCORES = {
    game: {"STR", *ids.split()}
    for game, ids in {
        "torang": f"{_POOLS} CHA major_wound determination_points major_doubt enc move combat_initiative "
        "spirit_initiative social_initiative spirit_damage social_damage reputation status",
        "elric": f"{_POOLS} APP idea luck dexterity_roll charisma age chaos balance law",
        "rq3": f"{_RUNEQUEST} fatigue dex_sr siz_sr melee_sr attack_modifier parry_modifier age",
        "rqaig": f"{_RUNEQUEST} move magic wealth renown",
        "harn": "COM WIL height weight size mobility dodge initiative_base drink_resistance sleep "
        "fatigue_rate encumbrance piety",
    }.items()
}


@pytest.fixture
def saved(run):
    run("roll", ANY_GAME, "--seed", 1, "--set", "name=Bob", "--out", ".")
    return Path("Bob.hero")


def sheets(text):
    return [json.loads(line) for line in text.splitlines()]


def read_pdf(path):
    """The width of its first page, and its text."""
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as document:
        text = "".join(page.get_textpage().get_text_bounded() for page in document)
        return round(document[0].get_width()), text


def test_games_are_listed_with_their_editions(run):
    lines = run("games").splitlines()
    assert [line.split()[0] for line in lines] == list(GAMES)
    assert all(about.edition in line for about, line in zip(GAMES.values(), lines, strict=True))


def test_the_version_is_printed():
    assert subprocess.check_output([*PROGRAM, "--version"], text=True) == f"hero-forge {__version__}\n"


@every_game
def test_json_has_a_line_a_character_and_every_value_is_the_sum_of_its_parts(run, game):
    made = sheets(run("roll", game, "--seed", 1, "--count", 10, "--json"))
    assert len({sheet["seed"] for sheet in made}) == 10
    for sheet in made:
        assert (sheet["game"], sheet["finished"]) == (game, True)
        assert sheet["name"] and sheet["facts"]["occupation"]
        assert all(problem["severity"] == "warning" for problem in sheet["problems"])
        assert PUBLIC_SCORES[sheet["game"]] <= sheet["scores"].keys()
        assert "Dodge" in [skill["name"] for skill in sheet["skills"]] or "dodge" in sheet["scores"]
        for score in [*sheet["scores"].values(), *sheet["skills"]]:
            assert all(part.keys() >= {"label", "amount", "rule"} for part in score["parts"])
            if not isinstance(score["value"], str):
                assert score["value"] == pytest.approx(sum(part["amount"] for part in score["parts"]))


@every_game
def test_a_seed_gives_the_same_characters_in_any_process(run, game):
    arguments = ["roll", game, "--seed", "7", "--count", "3", "--json"]
    assert subprocess.check_output([*PROGRAM, *arguments], text=True) == run(*arguments)


def test_without_a_seed_each_roll_differs(run):
    assert run("roll", ANY_GAME) != run("roll", ANY_GAME)


@every_game
def test_set_answers_questions_and_overrides_scores(run, game):
    settings = ["--set", "name=Zoë = 李", "--set", "occupation=hunter", "--set", "STR=17"]
    for sheet in sheets(run("roll", game, "--seed", 1, "--count", 3, "--json", *settings)):
        assert (sheet["name"], sheet["scores"]["STR"]["value"]) == ("Zoë = 李", 17)
        assert sheet["facts"]["occupation"] == "Hunter"


@every_game
def test_questions_lists_what_set_takes(run, game):
    words = set(run("questions", game).replace(",", " ").split())
    assert {"name:", "notes:", "occupation:", "hunter", "STR"} <= words


@every_game
@pytest.mark.parametrize("form", [[], ["--json"], ["--markdown"]])
def test_show_gives_what_roll_gave(run, game, form):
    roll = ["roll", game, "--seed", 3, "--count", 2]
    paths = run(*roll, "--out", "party/new").splitlines()
    assert run("show", *paths, *form) == run(*roll, *form)


@every_game
def test_a_draft_shows_and_prints(run, game, home):
    path = Folder(home).save(evaluate(load_game(game), Character(game, 1)), None)
    [sheet] = sheets(run("show", path, "--json"))
    assert (sheet["finished"], sheet["scores"]["STR"]["value"]) == (False, None)
    run("pdf", path, "-o", "draft.pdf")
    assert "draft" in read_pdf("draft.pdf")[1].lower()


def test_out_never_replaces_a_file(run, saved, home):
    before = saved.read_bytes()
    run("roll", ANY_GAME, "--count", 2, "--set", "name=Bob", "--out", ".")
    assert sorted(os.listdir()) == ["Bob (2).hero", "Bob (3).hero", "Bob.hero"]  # noqa: PTH208
    assert saved.read_bytes() == before


@every_game
def test_roll_writes_files_and_a_pdf_and_prints_json_at_once(run, game):
    made = sheets(run("roll", game, "--seed", 2, "--count", 2, "--out", "out", "--pdf", "all.pdf", "--json"))
    assert len(list(Path("out").iterdir())) == len(made) == 2
    assert all(sheet["name"] in read_pdf("all.pdf")[1] for sheet in made)


def test_pdf_prints_on_the_chosen_paper(run, saved):
    for paper, width in ("a4", 595), ("Letter", 612):
        run("pdf", saved, "-o", "sheet.pdf", "--paper", paper)
        assert read_pdf("sheet.pdf")[0] == width


@every_game
def test_blank_makes_an_empty_sheet(run, game):
    run("blank", game, "-o", "empty.pdf", "--paper", "letter")
    width, text = read_pdf("empty.pdf")
    assert width == 612 and GAMES[game].title in text and "Unnamed" not in text


@pytest.mark.parametrize("command", ["pdf Bob.hero -o a.pdf", "roll harn --seed 1 --pdf a.pdf"])
def test_workings_and_fields_come_on_request(run, saved, command):
    for options in [], ["--workings", "--fillable"]:
        run(*command.split(), *options)
        assert ("Roll log" in read_pdf("a.pdf")[1]) == bool(options)
        assert (b"/AcroForm" in Path("a.pdf").read_bytes()) == bool(options)


def test_a_games_extra_page_comes_on_request(run):
    for options in [], ["--extra", "Worksheet"]:
        run("roll", "harn", "--seed", 1, "--set", "candidates=3", "--pdf", "a.pdf", *options)
        assert ("Candidate 3" in read_pdf("a.pdf")[1]) == bool(options)


def test_markdown_starts_with_the_name_as_a_heading(run, saved):
    assert run("show", saved, "--markdown").startswith("## Bob\n")


def test_a_pdf_that_a_viewer_holds_gets_a_plain_message_and_stays_whole(refused, saved, monkeypatch):
    Path("a.pdf").write_bytes(b"%PDF-old")
    # As Windows answers when the file is open elsewhere.
    monkeypatch.setattr(Path, "replace", Mock(side_effect=PermissionError(13, "Access is denied")))
    assert "open in another program" in refused("pdf", saved, "-o", "a.pdf")
    assert Path("a.pdf").read_bytes() == b"%PDF-old"
    assert {path.name for path in Path().rglob("*") if path.is_file()} == {"a.pdf", saved.name}


def test_a_pdf_never_replaces_a_character(refused, saved):
    before = saved.read_bytes()
    renamed = Path("Bob.json")
    renamed.write_bytes(before)
    for target in saved, renamed, "new.HERO":
        assert "character file" in refused("pdf", saved, "-o", target)
        assert "character file" in refused("roll", ANY_GAME, "--pdf", target)
    assert saved.read_bytes() == renamed.read_bytes() == before


def test_show_tells_of_a_sheet_that_has_changed_and_leaves_the_file(saved, capsys):
    document = json.loads(saved.read_bytes())
    document["sheet"]["scores"]["STR"]["value"] = 99
    saved.write_text(json.dumps(document))
    assert main(["show", str(saved), "--json"]) == 0
    out, err = capsys.readouterr()
    assert "STR was 99" in err
    assert sheets(out)[0]["scores"]["STR"]["value"] != 99
    assert json.loads(saved.read_bytes()) == document


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("rol", "neither a command nor a file"),
        ("--colour", "--help"),
        ("roll", "GAME"),
        ("roll chess", ANY_GAME),
        ("questions chess", ANY_GAME),
        (f"roll {ANY_GAME} --count 0", "1 to 10,000"),
        (f"roll {ANY_GAME} --count 1001 --pdf a.pdf", "1 to 1,000"),
        (f"roll {ANY_GAME} --seed x", "--seed"),
        (f"roll {ANY_GAME} --seed {10**30}", "--seed"),
        (f"roll {ANY_GAME} --set name", "ID=VALUE"),
        (f"roll {ANY_GAME} --set nmae=Bob", "Did you mean “name”"),
        (f"roll {ANY_GAME} --out Bob.hero", "a file stands where"),
        ("show Bob.hero gone.hero", "gone.hero"),
        ("show .", "is a folder"),
        ("pdf Bob.hero", "-o"),
        ("pdf Bob.hero -o nowhere/a.pdf", "no such file or folder"),
        ("pdf Bob.hero -o a.pdf --paper a3", "letter"),
        ("pdf Bob.hero -o a.pdf --extra map", "no extra page “map”"),
        ("roll harn --out new --pdf a.pdf --extra map", "worksheet"),
        (f"roll {ANY_GAME} --workings", "need --pdf"),
        ("show Bob.hero --json --markdown", "not allowed"),
        ("blank chess -o a.pdf", ANY_GAME),
        (f"blank {ANY_GAME} -o Bob.hero", "character file"),
    ],
)
def test_bad_input_gets_one_plain_line_and_writes_nothing(refused, saved, arguments, words):
    assert words in refused(*arguments.split())
    assert list(Path().iterdir()) == [saved]


def test_a_closed_pipe_is_quiet():
    command = [*PROGRAM, "roll", ANY_GAME, "--count", "500", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_terminal_that_lacks_a_letter_still_gets_the_rest(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert subprocess.check_output([*PROGRAM, "roll", ANY_GAME, "--set", "name=Zoë"]).startswith(b"Zo?")


def modules_after(code):
    script = f"import sys; from hero_forge.cli import main\n{code}\nprint(*sys.modules, file=sys.stderr)"
    return set(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr.split())


def test_no_command_imports_qt(saved):
    commands = [
        "games",
        f"roll {ANY_GAME}",
        f"questions {ANY_GAME}",
        f"show {saved}",
        f"pdf {saved} -o a.pdf",
        f"fight --side {saved} --side {saved} --runs 1",
    ]
    assert b"PySide6" not in modules_after(f"for line in {commands}: assert main(line.split()) == 0")


def test_the_way_to_the_window_loads_nothing_heavy():
    assert not modules_after("") & {b"argparse", b"pydantic", b"reportlab"}


@pytest.mark.parametrize("names", [[], ["a.hero", "b.hero"]])
def test_with_no_command_the_window_opens(monkeypatch, names):
    app = Mock(**{"run.return_value": 0})
    monkeypatch.setitem(sys.modules, "hero_forge.ui.shell.app", app)
    assert main(names) == 0
    app.run.assert_called_once_with([Path(name) for name in names])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_there_is_a_message_and_no_crash(refused, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)
    assert "no screen" in refused()


@every_game
def test_recipes_lists_heroes_and_others_and_roll_takes_each_kind(game, capsys):
    assert main(["recipes", game, "--json"]) == 0
    listed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    heroes = [each["id"] for each in listed if each["kind"] == "hero"]
    last = [each for each in listed if each["kind"] == "npc"][-1]
    assert len(heroes) >= 8 and last.items() >= {"id": "merchant", "name": "Merchant"}.items()
    assert main(["roll", game, "--recipe", heroes[0], "--recipe", "guard", "--out", "made"]) == 0
    files = [json.loads(Path(path).read_bytes()) for path in capsys.readouterr().out.splitlines()]
    assert [(each.get("concept"), each.get("non_player")) for each in files] == [
        (heroes[0], None),
        (None, True),
    ]
