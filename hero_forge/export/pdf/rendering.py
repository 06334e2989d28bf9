"""Drawing pages with reportlab. What a plain sheet does not need is imported only when it is asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.records import record
from hero_forge.export.extras import SPELL_CARDS
from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.pdf import fonts
from hero_forge.export.pdf.frame import character_pages
from hero_forge.export.pdf.marks import Drawing, Mark, Picture, TextMark, flattened
from hero_forge.export.pdf.portrait import is_readable_jpeg
from hero_forge.export.pdf.shapes import draw_shapes
from hero_forge.export.pdf.text import one_line
from hero_forge.export.print_options import Printing

rl_config.useA85 = 0  # Streams as text would take longer to write, and a quarter more room.


@record
class Printed:
    data: bytes
    warnings: list[str]  # what could not be printed as it was typed


def render(
    evaluations: Sequence[Evaluation], printing: Printing, progress: Callable[[int], None] | None = None
) -> Printed:
    """The characters' sheets, one after another. The same input gives the same bytes.

    `progress` is told how many characters are done, and may raise to cancel.
    """
    if printing.layout != "full":
        return inked(printing, lambda canvas: _party_pages(canvas, evaluations, printing, progress))
    warnings: list[str] = []
    printed = inked(printing, lambda canvas: _sheets(canvas, evaluations, printing, progress, warnings))
    return Printed(printed.data, warnings + printed.warnings)


def inked(printing: Printing, pages: Callable[[Canvas], Iterable[Sequence[Mark]]]) -> Printed:
    """`pages` is given the canvas, for the file's title and bookmarks."""
    size = PAGE_SIZES[printing.page_size]
    fonts.load(fonts.REGULAR)
    # Without a first font of ours, the file would name Helvetica, which is not embedded.
    file = BytesIO()
    canvas = Canvas(
        file,
        (size.width, size.height),
        invariant=1,
        initialFontName=fonts.REGULAR,  # type: ignore[arg-type]  # The stubs take it for a number.
    )
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Hero Forge")
    texts = [
        text for page in pages(canvas) for text in _draw_page(canvas, page, size.height, printing.fillable)
    ]
    canvas.save()
    return Printed(file.getvalue(), fonts.warnings(texts))


def _party_pages(
    canvas: Canvas, party: Sequence[Evaluation], printing: Printing, progress: Callable[[int], None] | None
) -> Iterator[list[Mark]]:
    from hero_forge.export.pdf.squad.pages import SQUAD, squad_pages
    from hero_forge.export.pdf.summary import SUMMARY, summary_pages

    squad = printing.layout == "squad"
    canvas.setTitle(SQUAD if squad else SUMMARY)
    if squad:
        yield from squad_pages(party, printing, progress)
    if printing.summary or not squad:
        yield from summary_pages(party, printing)


def _sheets(
    canvas: Canvas,
    evaluations: Sequence[Evaluation],
    printing: Printing,
    progress: Callable[[int], None] | None,
    warnings: list[str],
) -> Iterator[list[Mark]]:
    """Each page must be drawn before the next is asked for, as a bookmark goes where the canvas is."""
    names = [_outline_name(evaluation, printing) for evaluation in evaluations]
    canvas.setTitle(names[0] if len(names) == 1 else "Character sheets")
    if len(evaluations) > 1:
        canvas.showOutline()
    on_sheets = []
    for done, (evaluation, name) in enumerate(zip(evaluations, names, strict=True), 1):
        if evaluation.character.log:
            from hero_forge.export.lasting import lasting

            evaluation = lasting(evaluation)
        on_sheets.append(evaluation)
        if evaluation.character.portrait and not is_readable_jpeg(evaluation.character.portrait):
            warnings.append(f"The portrait of {name} is damaged, so it is left out.")
            evaluation = replace(evaluation, character=replace(evaluation.character, portrait=b""))
        canvas.bookmarkPage(str(done))
        canvas.addOutlineEntry(name, str(done))
        more_follows = printing.summary or done < len(evaluations)
        cards = _cards(evaluation, printing, more_follows) if SPELL_CARDS in printing.extras else []
        yield from character_pages(evaluation, printing, printing.two_sided and (more_follows or bool(cards)))
        yield from cards
        if progress:
            progress(done)
    if printing.summary:
        from hero_forge.export.pdf.summary import SUMMARY, summary_pages

        canvas.bookmarkPage("summary")
        canvas.addOutlineEntry(SUMMARY, "summary")
        yield from summary_pages(on_sheets, printing)


def _cards(evaluation: Evaluation, printing: Printing, more_follows: bool) -> list[list[Mark]]:
    from hero_forge.export.pdf.cards import card_pages, with_bare_backs

    pages = card_pages(evaluation, printing)
    return with_bare_backs(pages, more_follows) if printing.two_sided else pages


def _outline_name(evaluation: Evaluation, printing: Printing) -> str:
    name = f"{evaluation.game.about.title} character sheet" if printing.blank else one_line(evaluation.name)
    return name.encode(errors="replace").decode()


def _draw_page(canvas: Canvas, page: Sequence[Mark], top: float, fillable: bool) -> list[str]:
    """Gives the texts that it printed."""
    marks = flattened(page)
    texts = [mark for mark in marks if isinstance(mark, TextMark)]
    for mark in marks:
        if isinstance(mark, Picture):
            image = ImageReader(BytesIO(mark.jpeg))
            canvas.drawImage(image, mark.x, top - mark.y - mark.height, mark.width, mark.height)
    draw_shapes(canvas, [mark for mark in marks if isinstance(mark, Drawing)], top, fillable)
    _draw_texts(canvas, texts, top)
    if fillable:
        from hero_forge.export.pdf.forms import add_fields

        add_fields(canvas, marks, top)
    canvas.showPage()
    return [text.text for text in texts]


def _draw_texts(canvas: Canvas, texts: Sequence[TextMark], top: float) -> None:
    writer = canvas.beginText()
    face, grey = None, None
    for text in texts:
        writer.setTextOrigin(text.x, top - text.y)
        if grey != text.style.grey:
            grey = text.style.grey
            writer.setFillGray(grey)
        runs = fonts.runs(text.text, text.style.font)
        write = writer.textOut if len(runs) > 1 else writer.textLine  # `textLine` skips the measuring
        for font, run in runs:
            if face != (font, text.style.size):
                face = font, text.style.size
                writer.setFont(*face)
            write(run)
    canvas.drawText(writer)
