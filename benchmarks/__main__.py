"""Measures the program against its goals, prints contributing/speed.md's tables, and names any missed."""

import sys
from argparse import ArgumentParser

from benchmarks import actions, batch, bundle, fight, memory, play, printing, start, wizard
from benchmarks.timing import Part, scratch_home, timed_python
from hero_forge.rules import GAMES

USUAL: list[Part] = [
    start.start,
    wizard.edits,
    wizard.pages,
    memory.memory,
    actions.actions,
    play.play,
    fight.fights,
    printing.printing,
    *([bundle.bundle] if bundle.BUNDLE.exists() else []),
    actions.campaign,
]
LONG: list[Part] = [
    wizard.highlights,
    wizard.endurance,
    fight.odds,
    printing.sheets,
    batch.rolling,
    batch.batch,
]
PARTS = {part.__name__: part for part in USUAL + LONG}


def print_table(part: Part, games: list[str]) -> list[str]:
    """Gives the goals that were missed."""
    heading, missed = str(part.__doc__), []
    print(f"\n## {part.__name__}\n\n| {heading} |\n{'|---' * (heading.count('|') + 1)}|")
    for cells, goals in part(games):
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        missed += [f"{part.__name__}, {cells[0]}: {goal}" for goal, met in goals.items() if not met]
    return missed


def main() -> None:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    long = ", ".join(part.__name__ for part in LONG)
    parser.add_argument(
        "--part", action="append", choices=[*PARTS, "all"], help=f"without it, all but {long}"
    )
    parser.add_argument("--game", action="append", choices=GAMES, help="without it, every game")
    options = parser.parse_args()
    names = PARTS if "all" in (options.part or ()) else options.part
    parts = [PARTS[name] for name in names] if names else USUAL
    print("Milliseconds by the clock, with the processor's in brackets.")
    with scratch_home():
        timed_python("-c", "import compileall, hero_forge; compileall.compile_dir(hero_forge.__path__[0])")
        missed = [goal for part in parts for goal in print_table(part, options.game or list(GAMES))]
    if missed:
        sys.exit("\n- ".join(["\nGoals missed:", *missed]))
    print("\nEvery goal is met.")


if __name__ == "__main__":
    main()
