"""What each command does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hero_forge.cli.fight import fight
from hero_forge.cli.output import (
    MAX_PRINTED,
    one_line,
    open_characters,
    print_characters,
    printing_for,
    tell_kept,
    write_pdf,
    write_printed,
)
from hero_forge.cli.roll import campaign_for, roll
from hero_forge.cli.update import update
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import Namespace


_FOUND_ERRORS = 1


def _games(options: "Namespace") -> None:
    from hero_forge.rules import GAMES

    for about in GAMES.values():
        print(f"{about.id:8}{about.title} ({about.edition})")


def _questions(options: "Namespace") -> None:
    from hero_forge.export.text.question_list import question_list
    from hero_forge.generation.sampling import sample_questions
    from hero_forge.rules import load_game

    print(question_list(sample_questions(load_game(options.game))))


def _recipes(options: "Namespace") -> None:
    import json

    from hero_forge.generation.recipes import all_recipes, kind_of
    from hero_forge.rules import load_game

    game = load_game(options.game).about.id
    recipes = all_recipes(game, options.campaign and campaign_for(game, options.campaign))
    width = max(len(recipe.id) for recipe in recipes)
    for recipe in recipes:
        if options.json:
            print(
                json.dumps(
                    {"id": recipe.id, "name": recipe.name, "kind": kind_of(recipe), "help": recipe.help}
                )
            )
        else:
            print(
                one_line(f"{recipe.id:{width}}  {kind_of(recipe):8}  {recipe.name}. {recipe.help}".rstrip())
            )


def _show(options: "Namespace") -> None:
    print_characters(open_characters(options.files), options)


def _pdf(options: "Namespace") -> None:
    if len(options.files) > MAX_PRINTED:
        raise Refused(f"One PDF holds {MAX_PRINTED:,} characters at most.")
    evaluations = open_characters(options.files)
    write_pdf(evaluations, options.output, printing_for(options, evaluations))


def _check(options: "Namespace") -> int:
    from hero_forge.engine.text.words import counted
    from hero_forge.gamemaster.audit import audit
    from hero_forge.storage.campaign_file import open_campaign

    campaign = open_campaign(options.campaign) if options.campaign else None
    status = 0
    for path, evaluation in zip(options.files, open_characters(options.files), strict=True):
        findings = audit(evaluation, campaign)
        errors = sum(finding.is_error for finding in findings)
        if errors:
            status = _FOUND_ERRORS
        print(one_line(f"{path}: {evaluation.name}, {counted(errors, 'error') if errors else 'no errors'}"))
        for finding in findings:
            mark = "!" if finding.is_error else " "
            rule = f" ({finding.rule})" if finding.rule else ""
            print(one_line(f"{mark} {finding.kind}: {finding.message}{rule}"))
    return status


def _blank(options: "Namespace") -> None:
    from dataclasses import replace

    from hero_forge.export.blank import blank_character
    from hero_forge.rules import load_game

    blanks = [blank_character(load_game(options.game))]
    write_pdf(blanks, options.output, replace(printing_for(options, blanks), blank=True))


def _reference(options: "Namespace") -> None:
    from hero_forge.export.page_size import default_page_size
    from hero_forge.export.pdf.reference import render_reference
    from hero_forge.export.print_options import Printing
    from hero_forge.rules import load_game

    game = load_game(options.game)
    campaign = options.campaign and campaign_for(game.about.id, options.campaign)
    printing = Printing(options.paper or default_page_size())
    write_printed(render_reference(game, campaign, printing), options.output)


def _tables(options: "Namespace") -> None:
    from dataclasses import replace

    from hero_forge.export.workbook.book import changes_told, read_workbook, workbook_bytes
    from hero_forge.rules import load_game
    from hero_forge.storage.campaign_file import checked_campaign_bytes, open_campaign
    from hero_forge.storage.errors import explained
    from hero_forge.storage.folders.user_folder import Folder
    from hero_forge.storage.save_as import FileType, refuse_other_type, write_chosen

    game = load_game(options.game)
    output = options.output
    exporting = options.action == "export"
    refuse_other_type(output, FileType.WORKBOOK if exporting else FileType.CAMPAIGN)
    suffix = ".xlsx" if exporting else ".campaign"
    if output.suffix.lower() != suffix:  # so that a slip cannot put one kind of file over the other
        raise Refused(f"The name after -o should end in {suffix}, and “{output}” does not.")
    if exporting:
        book = workbook_bytes(game, options.campaign and open_campaign(options.campaign))
        tell_kept(output, write_chosen(output, book, FileType.WORKBOOK))
        return
    onto = open_campaign(output) if output.exists() else None
    campaign = read_workbook(game, options.book, onto)
    if campaign != onto:
        data = checked_campaign_bytes(campaign if onto else replace(campaign, name=output.stem), output)
        with explained(f"“{output}” could not be written"):
            output.parent.mkdir(parents=True, exist_ok=True)
        versions = Folder(output.parent).versions_of_campaign(campaign.id)
        tell_kept(output, write_chosen(output, data, FileType.CAMPAIGN, versions))
    print(*changes_told(game, campaign), sep="\n")


COMMANDS: "dict[str, Callable[[Namespace], int | None]]" = {
    "games": _games,
    "roll": roll,
    "questions": _questions,
    "recipes": _recipes,
    "show": _show,
    "pdf": _pdf,
    "check": _check,
    "update": update,
    "fight": fight,
    "blank": _blank,
    "reference": _reference,
    "tables": _tables,
}
