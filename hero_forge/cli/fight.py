"""The fight command: it plays a fight out many times, and changes no file."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.cli.output import one_line, open_characters, tell
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import Namespace

    from hero_forge.gamemaster.odds import Match, Odds

MAX_RUNS, MAX_SIDES = 100_000, 20


def fight(options: "Namespace") -> None:
    from hero_forge.export.text.odds_report import left_out, odds_report
    from hero_forge.gamemaster.odds import RUNS, trials

    runs = RUNS if options.runs is None else options.runs
    if not 1 <= runs <= MAX_RUNS:
        raise Refused(f"--runs takes a number from 1 to {MAX_RUNS:,}.")
    if options.file and options.side:
        raise Refused("Give either a .fight file or --side, and not both.")
    match = _prepared(options.file) if options.file else _between(options.side)
    try:
        match.refuse_if_over()
    except Refused as refusal:
        raise Refused(f"{refusal} {left_out(match)}".rstrip()) from None
    if match.drafts:
        tell(left_out(match))
    seed = match.seed if options.seed is None else options.seed
    odds = next(each for each in trials(match.sides, seed) if each.runs == runs)
    if options.json:
        print(_as_json(odds))
    else:
        print(*map(one_line, odds_report(match, odds)), sep="\n")


def _between(sides: Sequence[Sequence[Path]]) -> "Match":
    from hero_forge.engine.saved.fight import MOST_FIGHTERS
    from hero_forge.gamemaster.odds import Match

    if len(sides) < 2:
        raise Refused("It takes two sides. Give --side FILE... for each, or else one .fight file.")
    if len(sides) > MAX_SIDES or sum(map(len, sides)) > MOST_FIGHTERS:
        raise Refused(f"A fight has {MAX_SIDES} sides and {MOST_FIGHTERS} fighters at most.")
    paths = list(dict.fromkeys(path for side in sides for path in side))
    opened = dict(zip(paths, open_characters(paths), strict=True))
    first = opened[paths[0]].game.about
    for path, evaluation in opened.items():
        if (game := evaluation.game.about).id != first.id:
            raise Refused(
                f"“{paths[0]}” is for {first.title} and “{path}” is for {game.title}, so they cannot fight."
            )
        if not evaluation.finished:
            raise Refused(f"“{path}” is a draft, and cannot fight. hero-forge check lists what it lacks.")
    names = [f"Side {number}" for number, _ in enumerate(sides, 1)]
    return Match(names, [[opened[path].play.fighter for path in side] for side in sides], seed=0)


def _prepared(path: Path) -> "Match":
    from hero_forge.editing.fight_editor import FightEditor
    from hero_forge.gamemaster.odds import match_of
    from hero_forge.storage.fight_file import open_fight
    from hero_forge.storage.folders.fight_folder import FightFolder
    from hero_forge.storage.folders.location import home_folder
    from hero_forge.storage.folders.user_folder import Folder

    editor = FightEditor(open_fight(path))
    # A fight names its fighters from the folder that it is kept in, which need not be this user's.
    kept_in = path.resolve().parent
    around = Folder(kept_in.parent)
    files = FightFolder(around if around.fights == kept_in else Folder(home_folder()))
    paths = [files.file_of(editor.fight, member) for member in editor.members.values()]
    for id, evaluation in zip(editor.members, open_characters(paths), strict=True):
        editor.refuse_stranger(evaluation)
        editor.seat(id, evaluation)
    return match_of(editor)


def _as_json(odds: "Odds") -> str:
    import json

    fighters = [
        {"name": each.name, "side": each.side, "down": odds.share(each.down), "dead": odds.share(each.dead)}
        for each in odds.fighters
    ]
    return json.dumps(
        {
            "runs": odds.runs,
            "wins": odds.wins,
            "draws": odds.draws,
            "rounds": odds.rounds,
            "fighters": fighters,
        }
    )
