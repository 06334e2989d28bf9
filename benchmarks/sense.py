"""How many rolled heroes draw no hint, and what the others lack: python -m benchmarks.sense [GAME...]"""

import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from hero_forge.engine.concepts import concepts
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules import GAMES, load_game

HEROES = 500
OF_EACH_CONCEPT = 20


def survey(title: str, heroes: Iterable[Evaluation]) -> None:
    found = [{hint.id for hint in hints(hero)} for hero in heroes]
    faults = ", ".join(
        f"{id} {count}" for id, count in Counter(id for ids in found for id in ids).most_common()
    )
    print(f"{title:44}{found.count(set()):4} of {len(found):<4} {faults}")


def main() -> None:
    for id in sys.argv[1:] or GAMES:
        game = load_game(id)
        survey(f"{id}, at random", (generate(game, seed) for seed in range(HEROES)))
        seeds = range(OF_EACH_CONCEPT)
        for concept in concepts(id).values():
            order, blank = read_recipe(game, concept), Character(id, 0, concept=concept.id)
            survey(f"  {concept.id}, rolled", (generate(game, seed, order) for seed in seeds))
            survey(
                f"  {concept.id}, finished in the wizard",
                (finish(game, replace(blank, seed=n)) for n in seeds),
            )


if __name__ == "__main__":
    main()
