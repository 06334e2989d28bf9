"""The manual as the window shows it: the shipped Markdown pages, with their links and pictures."""

import re
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QKeyEvent,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from hero_forge.ui.help.contents import CONTENTS_WIDTH, DOCS, Contents
from hero_forge.ui.widgets.controls import Button, column, is_enter, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.theme import colours, serif


def _slug(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _starts_a_row(block: QTextBlock) -> bool:
    table = QTextCursor(block).currentTable()
    return bool(table) and table.cellAt(block.position()).column() == 0


class MarkdownView(QTextBrowser):
    def __init__(self, name: str, parent: QWidget, beside: int = 0) -> None:
        super().__init__()
        self.page = ""
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.document().setDocumentMargin(16)
        window = parent.window()
        self.setMinimumSize(min(820, window.width() - 100 - beside), max(100, window.height() - 260))

    def read(self, page: str) -> None:
        self.page = page
        self.setMarkdown(native_keys((DOCS / page).read_text("utf-8")))
        self._style()

    def blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _style(self) -> None:
        """Qt's Markdown has no room round headings or in tables, blue links, and a bold that we lack."""
        whole = QTextCursor(self.document())
        whole.beginEditBlock()
        link = QTextCharFormat()
        code = QTextCharFormat()
        code.setProperty(QTextCharFormat.Property.FontPixelSize, 12)
        link.setForeground(QColor(colours().accent))
        strong = QTextCharFormat()
        strong.setFontWeight(QFont.Weight.DemiBold)
        heading = QTextCharFormat()
        heading.setFontFamilies([serif(22).family()])
        heading.setFontWeight(serif(22).weight())
        for block in self.blocks():
            cursor = QTextCursor(block)
            shape = block.blockFormat()
            if not (cursor.currentTable() or shape.nonBreakableLines()):
                shape.setTopMargin(18 if shape.headingLevel() else 0)
                shape.setBottomMargin(3 if block.textList() and block.next().textList() else 9)
                cursor.setBlockFormat(shape)
            spans: list[Any] = block.textFormats()  # Qt's stubs lack their fields
            for span in spans:
                cursor.setPosition(block.position() + span.start)
                cursor.setPosition(cursor.position() + span.length, QTextCursor.MoveMode.KeepAnchor)
                if span.format.fontWeight() == QFont.Weight.Bold:
                    cursor.mergeCharFormat(heading if shape.headingLevel() else strong)
                if span.format.isAnchor():
                    cursor.mergeCharFormat(link)
                if span.format.fontFixedPitch() or shape.nonBreakableLines():
                    cursor.mergeCharFormat(code)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setCellPadding(5)
                grid.setBorder(0.5)
                grid.setBorderCollapse(False)
                grid.setCellSpacing(0)
                grid.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                grid.setBorderBrush(QColor(colours().hairline))
                grid.setTopMargin(8)
                grid.setBottomMargin(8)
                table.setFormat(grid)
        whole.endEditBlock()

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        """Only the manual's own pictures, no wider than the page."""
        picture = QImage(str(DOCS / QUrl(name).fileName()))
        ratio = self.devicePixelRatio()
        if picture.width() > (room := self.minimumWidth() - 50):
            picture = picture.scaledToWidth(round(room * ratio), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        return picture

    def show_heading(self, slug: str) -> None:
        for block in self.blocks():
            if block.blockFormat().headingLevel() and _slug(block.text()) == slug:
                self._bring_to_top(block)
                return

    def show_rule(self, rule: str) -> None:
        """Its own row, if it has one, and not an earlier mention."""
        for block in self.blocks():
            if block.text() == rule and _starts_a_row(block):
                self._bring_to_top(block)
                break
        self.find(rule, QTextDocument.FindFlag.FindCaseSensitively | QTextDocument.FindFlag.FindWholeWords)

    def _bring_to_top(self, block: QTextBlock) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.setTextCursor(QTextCursor(block))


class Manual(Dialog):
    def __init__(self, parent: QWidget, place: str) -> None:
        self._trail: list[tuple[str, int]] = []  # each page that was left, and how far down
        self.reader = MarkdownView("Page of the manual", parent, beside=CONTENTS_WIDTH)
        self.contents = Contents()
        self.search = LineEdit("Find on this page", "Find on this page")
        self.back = Button("Back", self._go_back)
        body = row(self.contents, column(row(self.back, self.search), self.reader))
        words = "How each game is played, and how to use Hero Forge."
        super().__init__(parent, "Manual", words, body)
        self.resize(self.minimumSizeHint())
        self.follow(QUrl(place))
        self.contents.chosen.connect(lambda: self.follow(QUrl(self.contents.current)))
        self.reader.anchorClicked.connect(self.follow)
        self.search.textEdited.connect(lambda: self._find(onwards=False))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.reader.setFocus()

    def follow(self, link: QUrl) -> None:
        page = link.fileName() or self.reader.page
        if link.isRelative() and page in self.contents.ids:
            if self.reader.page:
                self._trail.append((self.reader.page, self.reader.verticalScrollBar().value()))
            self._turn_to(page)
            self.reader.show_heading(link.fragment())

    def _go_back(self) -> None:
        page, down = self._trail.pop()
        self._turn_to(page)
        self.reader.moveCursor(QTextCursor.MoveOperation.End)  # lays the whole page out
        self.reader.verticalScrollBar().setValue(down)

    def _turn_to(self, page: str) -> None:
        self.reader.read(page)
        self.contents.blockSignals(True)
        self.contents.choose(page)
        self.contents.blockSignals(False)
        self.back.setEnabled(bool(self._trail))

    def _find(self, onwards: bool) -> None:
        """From the last find or after it, and then from the top."""
        document = self.reader.document()
        cursor = self.reader.textCursor()
        if not onwards:
            cursor.setPosition(cursor.selectionStart())
        for origin in cursor, QTextCursor(document):
            if not (found := document.find(self.search.text(), origin)).isNull():
                self.reader.setTextCursor(found)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.search.hasFocus():
            self._find(onwards=True)
        else:
            super().keyPressEvent(event)
