"""Reading a RuneQuest sheet's blocks."""

from hero_forge.engine.sheet.blocks import Listing, cell_text


def block(evaluation, title):
    return next(each for each in evaluation.sheet.blocks() if each.title == title)


def words(evaluation, title):
    return " ".join(block(evaluation, title).paragraphs)


def titles(evaluation):
    return [each.title for each in evaluation.sheet.blocks()]


def line(evaluation, name):
    """The only one that starts with this name."""
    listings = (each for each in evaluation.sheet.blocks() if isinstance(each, Listing))
    [found] = [each for listing in listings for each in listing.lines if each.cells[0].startswith(name)]
    return found


def cells(evaluation, name):
    return [cell_text(cell) for cell in line(evaluation, name).cells]
