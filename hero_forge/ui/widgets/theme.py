"""Colours, fonts and the style sheet: warm paper, dark ink, and one accent for each game."""

import gc
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QAbstractItemView, QApplication, QMainWindow, QMenu, QMenuBar, QWidget

from hero_forge.engine.about import About

SANS, SERIF = "Source Sans 3", "Alegreya"
SCROLL_BAR = 12  # its width
BUTTON_HEIGHT = 34  # with its border. Until it is in a window, a widget has no style to measure.
_FONT_FILES = "Alegreya-Bold", "Alegreya-Italic", "SourceSans3-Regular", "SourceSans3-SemiBold"
_PAGE = QPalette.ColorRole.Window
_ACCENT = QPalette.ColorRole.Highlight
_HOME_ACCENTS = "#8F420E", "#F2AB74"


@cache
def mix(colour: str, over: str, share: float) -> str:
    top, under = QColor(colour), QColor(over)
    channels = (top.red(), under.red()), (top.green(), under.green()), (top.blue(), under.blue())
    return "#" + "".join(f"{round(a * share + b * (1 - share)):02X}" for a, b in channels)


class Colours(NamedTuple):
    page: str
    rail: str
    card: str
    ink: str
    muted: str
    hairline: str
    edge: str
    ok: str
    warning: str
    error: str
    on_accent: str
    warning_tint: str
    accent: str = ""
    tint: str = ""

    def tinted(self, colour: str) -> str:
        return mix(colour, self.card, 0.12)

    def with_accent(self, accent: str) -> "Colours":
        return self._replace(accent=accent, tint=self.tinted(accent))


LIGHT = Colours(
    "#F6F1E7", "#EDE6D8", "#FFFDF8", "#26211B", "#62594B", "#DDD3C1", "#857B69",
    "#27633A", "#7F4C00", "#A8261F", "#FFFFFF", "#FBEDCB",
)  # fmt: skip
DARK = Colours(
    "#1C1B20", "#151418", "#26252B", "#EFEAE0", "#B3ADA3", "#3A3842", "#807C8A",
    "#84CF9C", "#EFBE68", "#F79A92", "#17151A", "#3E3732",
)  # fmt: skip


def scheme(dark: bool, game: About | None) -> Colours:
    on_light, on_dark = (game.accent, game.dark_accent) if game else _HOME_ACCENTS
    return DARK.with_accent(on_dark) if dark else LIGHT.with_accent(on_light)


def system_is_dark() -> bool:
    return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


@cache
def colours() -> Colours:
    """Those in use now. Like Qt's own widgets, ours take them from the application's palette."""
    page, accent = (QGuiApplication.palette().color(role).name() for role in (_PAGE, _ACCENT))
    return (DARK if page.upper() == DARK.page else LIGHT).with_accent(accent)


def is_dark() -> bool:
    return colours().page == DARK.page


@cache
def font(size: int = 14, bold: bool = False) -> QFont:
    made = QFont(SANS)
    made.setPixelSize(size)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


@cache
def serif(size: int, italic: bool = False) -> QFont:
    """For titles only: its digits are old-style."""
    made = QFont(SERIF)
    made.setPixelSize(size)
    made.setWeight(QFont.Weight.Normal if italic else QFont.Weight.Bold)
    made.setItalic(italic)
    return made


@cache
def _install_fonts() -> None:
    for name in _FONT_FILES:
        QFontDatabase.addApplicationFont(str(files("hero_forge.resources") / "fonts" / f"{name}.ttf"))


def apply_theme(c: Colours) -> None:
    """To every main window, and so to its dialogs and menus.

    A sheet on the application would also style widgets that are in no window yet, at each change of parent.
    """
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sheet = style_sheet(c)
    windows = (each for each in app.topLevelWidgets() if isinstance(each, QMainWindow))
    stale = [each for each in windows if each.styleSheet() != sheet]
    if not stale:
        return
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.card), QColor(c.page))
    for colour, roles in (
        (c.page, [role.Window, role.AlternateBase]),
        (c.card, [role.Base, role.Button, role.ToolTipBase]),
        (c.ink, [role.WindowText, role.Text, role.ButtonText, role.ToolTipText]),
        (c.muted, [role.PlaceholderText]),
        (c.accent, [role.Highlight, role.Link, role.Accent]),
        (c.on_accent, [role.HighlightedText]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    gc.disable()  # Qt walks a bare list of every widget, and would crash on one that was collected meanwhile
    try:
        app.setPalette(palette)
        colours.cache_clear()
        for window in stale:
            if window.styleSheet():
                window.ensurePolished()  # or one that was never shown would keep its old rules
            window.setStyleSheet(sheet)
    finally:
        gc.enable()
    _install_fonts()
    _restore_font(app)


def _restore_font(app: QApplication) -> None:
    """Each sheet brings back the system's fonts for menus, lists and tips, and those that exist keep them."""
    app.setFont(font())
    for window in app.topLevelWidgets():
        find = window.findChildren
        widgets: list[QWidget] = [*find(QMenu), *find(QMenuBar), *find(QAbstractItemView)]
        for widget in widgets:
            if widget.font().family() not in (SANS, SERIF):
                widget.setFont(font())


def accent_buttons(c: Colours) -> str:
    """The part of the style sheet that a game's card repeats in its own accent."""
    return f"""
QPushButton:hover {{ background: {c.tint}; }}
QPushButton:focus {{ border: 2px solid {c.accent}; padding: 0 13px; min-height: 30px; }}
QPushButton[kind=primary], #next:default {{ background: {c.accent}; color: {c.on_accent};
    border-color: {c.accent}; }}
QPushButton[kind=primary]:hover, #next:default:hover {{ background: {mix(c.ink, c.accent, 0.15)}; }}
QPushButton[kind=primary]:focus, #next:default:focus {{ border-color: {c.ink}; }}
QPushButton[kind=accented] {{ color: {c.accent}; }}
QLabel[tone=accent] {{ color: {c.accent}; }}
"""


def style_sheet(c: Colours) -> str:
    icon = files("hero_forge.resources") / "icons" / f"tick-{'dark' if c.page == DARK.page else 'light'}.svg"
    tick = Path(str(icon)).as_posix()
    return f"""
#topbar {{ background: {c.rail}; border-bottom: 1px solid {c.hairline}; }}
#rail {{ background: {c.rail}; border-right: 1px solid {c.hairline}; }}
#livesheet {{ background: {c.card}; border-left: 1px solid {c.hairline}; }}
#footer {{ border-top: 1px solid {c.hairline}; }}
#card {{ background: {c.card}; border: 1px solid {c.hairline}; border-radius: 10px; }}
#popover {{ background: {c.card}; border: 1px solid {c.edge}; border-radius: 10px; }}
#hairline {{ background: {c.hairline}; }}
#segments, #panes {{ background: {mix(c.hairline, c.rail, 0.5)}; border-radius: 8px; }}
#banner {{ background: {c.tint}; border-radius: 6px; }}
#banner[tone=warning] {{ background: {c.warning_tint}; }}
#banner[tone=error] {{ background: {c.tinted(c.error)}; }}
#banner[tone=ok] {{ background: {c.tinted(c.ok)}; }}
#clear, QScrollArea, QAbstractItemView#clear, #clear QHeaderView {{ background: transparent; border: none;
    outline: 0; }}
QLabel[tone=muted] {{ color: {c.muted}; }}
QLabel[tone=ok] {{ color: {c.ok}; }}
QLabel[tone=warning] {{ color: {c.warning}; }}
QLabel[tone=error] {{ color: {c.error}; }}
QPushButton {{ background: {c.card}; color: {c.ink}; border: 1px solid {c.edge}; border-radius: 6px;
    padding: 0 14px; min-height: {BUTTON_HEIGHT - 2}px; outline: 0; }}
{accent_buttons(c)}
QPushButton[kind=link], QPushButton[kind=quiet], QPushButton[kind=segment] {{ background: transparent;
    border: 2px solid transparent; color: {c.accent}; padding: 0 6px; min-height: 22px; }}
QPushButton[kind=quiet] {{ color: {c.muted}; }}
QPushButton[kind=segment] {{ color: {c.ink}; padding: 0 12px; min-height: 24px; }}
QPushButton[kind=link]:hover, QPushButton[kind=quiet]:hover {{ background: {mix(c.accent, c.page, 0.14)}; }}
QPushButton[kind=segment]:checked {{ background: {c.card}; border: 1px solid {c.edge}; padding: 0 13px;
    min-height: 26px; }}
QPushButton[kind=link]:focus, QPushButton[kind=quiet]:focus {{ border-color: {c.accent}; }}
QPushButton[kind=segment]:focus {{ border: 2px solid {c.accent}; padding: 0 12px; min-height: 24px; }}
QPushButton:disabled {{ color: {c.edge}; }}
QLineEdit, QPlainTextEdit, QComboBox {{ background: {c.card}; color: {c.ink};
    border: 1px solid {c.edge}; border-radius: 6px; padding: 0 8px; min-height: 32px;
    placeholder-text-color: {c.muted}; }}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus {{ border: 2px solid {c.accent};
    padding: 0 7px; min-height: 30px; }}
QLineEdit[tone=refused], QPlainTextEdit[tone=refused] {{ border-color: {c.error}; color: {c.error}; }}
#die, #die:focus {{ min-height: 0; padding: 0; color: {c.accent}; }}
#slim, #slim:focus {{ min-height: 0; }}
#die[tone=refused] {{ color: {c.error}; }}
QTableView QLineEdit, QTableView QLineEdit:focus {{ min-height: 0; }}
QComboBox {{ combobox-popup: 0; }}
ComboBox::drop-down {{ border: none; width: 22px; }}
QComboBox QAbstractItemView {{ background: {c.card}; border: 1px solid {c.edge}; outline: 0;
    selection-background-color: {c.accent}; selection-color: {c.on_accent}; }}
QPushButton[kind=primary]:disabled {{ background: {c.hairline}; border-color: {c.hairline};
    color: {c.muted}; }}
QProgressBar {{ background: {c.card}; border: none; border-radius: 4px; min-height: 8px; max-height: 8px; }}
#card > QProgressBar {{ background: {c.tint}; }}
QProgressBar::chunk {{ background: {c.accent}; border-radius: 4px; }}
#ticks {{ background: {c.card}; border: 1px solid {c.edge}; border-radius: 6px; padding: 4px; outline: 0; }}
#ticks:focus {{ border: 2px solid {c.accent}; padding: 3px; }}
#ticks::item {{ padding: 5px; border-radius: 4px; }}
#ticks::item:selected {{ background: {c.tint}; color: {c.ink}; }}
#ticks::indicator, #grid::indicator {{ width: 14px; height: 14px; border: 1px solid {c.edge};
    border-radius: 4px; }}
#ticks::indicator:checked, #grid::indicator:checked {{ background: {c.accent}; border-color: {c.accent};
    image: url("{tick}"); }}
QCheckBox, QRadioButton {{ spacing: 8px; min-height: 24px; outline: 0; }}
QCheckBox::indicator, QRadioButton::indicator {{ width: 14px; height: 14px; background: {c.card};
    border: 1px solid {c.edge}; border-radius: 4px; }}
QRadioButton::indicator {{ border-radius: 8px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked {{ background: {c.accent};
    border-color: {c.accent}; image: url("{tick}"); }}
QCheckBox::indicator:focus, QRadioButton::indicator:focus {{ width: 12px; height: 12px;
    border: 2px solid {c.ink}; }}
#panes {{ outline: 0; }}
#panes::tab {{ color: {c.ink}; border: 1px solid transparent; border-radius: 6px; margin: 3px; padding: 0 8px;
    min-height: 26px; }}
#panes::tab:hover {{ background: {c.page}; }}
#panes::tab:selected {{ background: {c.card}; border-color: {c.edge}; }}
#panes::tab:selected:focus {{ border: 2px solid {c.accent}; padding: 0 7px; min-height: 24px; }}
#tabs {{ background: transparent; border: none; outline: 0; }}
#tabs::item {{ padding: 0 8px; border: 1px solid transparent; border-radius: 8px; color: {c.ink}; }}
#tabs::item:hover {{ background: {c.page}; }}
#tabs::item:selected {{ background: {c.card}; border-color: {c.hairline}; color: {c.accent}; }}
#tabs::item:focus {{ border: 2px solid {c.accent}; padding: 0 7px; }}
#grid {{ background: {c.card}; border: 1px solid {c.edge}; border-radius: 6px; padding: 3px; outline: 0; }}
#grid:focus {{ border: 2px solid {c.accent}; padding: 2px; }}
#grid::item {{ padding: 0 5px; border-bottom: 1px solid {c.hairline}; }}
#grid::item:selected {{ background: {c.tint}; color: {c.ink}; }}
#grid QHeaderView::section {{ background: {c.card}; color: {c.muted}; border: none; padding: 4px 8px;
    border-bottom: 1px solid {c.edge}; }}
QAbstractScrollArea::corner {{ background: transparent; }}
QMenuBar {{ background: transparent; }}
QMenuBar::item {{ padding: 6px 12px; border-radius: 6px; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {c.tint}; color: {c.ink}; }}
QMenu {{ background: {c.card}; border: 1px solid {c.edge}; padding: 4px; }}
QMenu::item {{ padding: 6px 22px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {c.edge}; }}
QMenu::separator {{ height: 1px; background: {c.hairline}; margin: 4px 8px; }}
QToolTip {{ background: {c.card}; color: {c.ink}; border: 1px solid {c.edge}; padding: 4px; }}
QScrollBar {{ background: transparent; width: {SCROLL_BAR}px; height: {SCROLL_BAR}px; }}
QScrollBar::handle {{ background: {mix(c.edge, c.page, 0.6)}; border-radius: 3px; margin: 3px;
    min-height: 30px; }}
QScrollBar::handle:hover {{ background: {c.edge}; }}
QScrollBar::handle:disabled {{ background: none; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
