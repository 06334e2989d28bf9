"""`hero-forge roll`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.cli.output import MAX_PRINTED, print_characters, printing_for, write_pdf
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import Namespace

    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.engine.game import AnyGame
    from hero_forge.engine.saved.campaign import Campaign
    from hero_forge.generation.orders import Order

MAX_COUNT = 10_000


def roll(options: "Namespace") -> None:
    from hero_forge.engine.saved.character import MAX_SEED, new_seed
    from hero_forge.generation.recipes import batch
    from hero_forge.rules import load_game
    from hero_forge.storage.save_as import FileType, refuse_other_type

    game = load_game(options.game)
    most = MAX_PRINTED if options.pdf else MAX_COUNT
    if not 1 <= options.count <= most:
        raise Refused(f"--count takes 1 to {most:,}{' with --pdf' if options.pdf else ''}.")
    seed = new_seed() if options.seed is None else options.seed
    if abs(seed) > MAX_SEED:
        raise Refused(f"--seed takes a whole number up to {MAX_SEED}.")
    if options.pdf:
        refuse_other_type(options.pdf, FileType.PDF)
    elif options.extra or options.workings or options.fillable or options.one_sided:
        raise Refused("--extra, --workings, --fillable and --one-sided need --pdf FILE.")
    elif options.layout != "full":
        raise Refused(f"--layout {options.layout} needs --pdf FILE.")
    elif options.summary:
        raise Refused("--summary needs --pdf FILE.")
    campaign = campaign_for(game.about.id, options.campaign) if options.campaign else None
    made: Iterable[Evaluation] = batch(game, _seeds_and_orders(game, campaign, seed, most, options), campaign)
    saved = []
    # Files are written before anything is printed, so a reader that stops early cannot cut them short.
    if options.out or options.pdf:
        made = list(made)
        printing = printing_for(options, made)
    if options.out:
        from hero_forge.storage.folders.user_folder import Folder

        saved = [Folder(options.out).save(evaluation, None) for evaluation in made]
    if options.pdf:
        write_pdf(list(made), options.pdf, printing)
        saved.append(options.pdf)
    if options.json or options.markdown or not saved:
        print_characters(made, options)
    else:
        print(*saved, sep="\n")


def _seeds_and_orders(
    game: "AnyGame", campaign: "Campaign | None", seed: int, most: int, options: "Namespace"
) -> "list[tuple[int, Order]]":
    from itertools import islice

    from hero_forge.generation.generator import derived_seeds
    from hero_forge.generation.orders import read_order
    from hero_forge.generation.recipes import all_recipes, read_recipe, recipe_named, recipe_seeds

    fixed = dict(map(_fixed_answer, options.set))
    if not options.recipe:
        order = read_order(game, fixed, campaign)
        return [(each, order) for each in islice(derived_seeds(seed, "batch"), options.count)]
    recipes = all_recipes(game.about.id, campaign)
    counts: dict[str, int] = {}
    for text in options.recipe:
        name, colon, count = text.partition(":")
        if colon and not (count.isdecimal() and len(count) < 10 and int(count)):
            raise Refused(f"--recipe takes ID or ID:N, such as bandit:12, not “{text}”.")
        id = recipe_named(name, recipes).id
        counts[id] = counts.get(id, 0) + int(count or options.count)
    if sum(counts.values()) > most:
        raise Refused(f"The recipes come to more than {most:,} characters.")
    wanted = []
    for id, number in counts.items():
        recipe = recipe_named(id, recipes)
        order = read_recipe(game, recipe, campaign, fixed)
        wanted += [(each, order) for each in islice(recipe_seeds(seed, recipe), number)]
    return wanted


def campaign_for(game: str, path: Path) -> "Campaign":
    from hero_forge.storage.campaign_file import open_campaign

    campaign = open_campaign(path)
    if campaign.game != game:
        raise Refused(f"“{path.name}” is a campaign for {campaign.game}, not {game}.")
    return campaign


def _fixed_answer(text: str) -> tuple[str, str]:
    id, equals, value = text.partition("=")
    if not (equals and id.strip()):
        raise Refused(f"--set takes ID=VALUE, such as name=Vasana, not “{text}”.")
    return id.strip(), value
