"""Sending pages to a printer."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.storage.errors import explained
from hero_forge.storage.save_as import FileType, refuse_other_type, write_chosen
from hero_forge.ui.printing.pdf_pages import PdfPages
from hero_forge.ui.widgets.job_bar import Cancelled, Progress

_DOTS_AN_INCH = 300
_POINTS_AN_INCH = 72


def can_choose_printer() -> bool:
    """With no printer, Linux's dialog still offers a file. Those of Windows and macOS do not open at all."""
    return sys.platform == "linux" or bool(QPrinterInfo.availablePrinterNames())


def choose_printer(
    parent: QWidget, title: str, pages: PdfPages, two_sided: bool, then: Callable[[QPrinter], object]
) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setCreator("Hero Forge")
    printer.setPageSize(QPageSize(pages.size, QPageSize.Unit.Point))
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if two_sided else QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer, parent.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)  # the view has chosen them
    # Not at once: printing lets events in, and one of them deletes the dialog.
    dialog.accepted.connect(lambda: QTimer.singleShot(0, parent, lambda: then(printer)))
    QDialog.open(dialog)


def print_to_file(printer: QPrinter, pages: PdfPages, progress: Progress) -> Path | None:
    """By way of a scratch file, as Qt empties its file at once. Gives where an earlier one was kept."""
    path = Path(printer.outputFileName())
    refuse_other_type(path, FileType.PDF)
    with explained(f"“{path}” could not be written"), TemporaryDirectory() as folder:
        scratch = Path(folder, "sheet.pdf")
        printer.setOutputFileName(str(scratch))
        print_pages(printer, pages, progress)
        return write_chosen(path, scratch.read_bytes(), FileType.PDF)


def print_pages(printer: QPrinter, pages: PdfPages, progress: Progress) -> None:
    """At true size, since the sheet has its own margins; smaller only if the printer's paper is."""
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refused("The printer could not be started. Check it, or save a PDF and print that.")
    try:
        paper = printer.paperRect(QPrinter.Unit.DevicePixel).size()
        size = pages.size * (printer.resolution() / _POINTS_AN_INCH)
        size = size.scaled(size.boundedTo(paper), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(QPointF((paper.width() - size.width()) / 2, 0), size)
        dots = round(pages.size.width() * _DOTS_AN_INCH / _POINTS_AN_INCH)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for index in range(pages.count):
            progress("Printing pages", index, pages.count)
            if index:
                printer.newPage()
            painter.drawImage(place, pages.image(index, dots))
    except Cancelled:
        printer.abort()
        raise
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused("The printer reported an error. Check it, or save a PDF and print that.")
