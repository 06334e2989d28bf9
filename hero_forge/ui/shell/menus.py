"""The window's menus, and which of their actions can be used just now."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from hero_forge.rules import GAMES
from hero_forge.storage.settings import TEXT_SIZES, read_settings
from hero_forge.ui.campaign.menu import CampaignMenu
from hero_forge.ui.help import manual
from hero_forge.ui.shell import desktop
from hero_forge.ui.shell.top_bar import Mode
from hero_forge.ui.widgets.controls import reveal
from hero_forge.ui.widgets.unsent import finish_typing, refused_in

if TYPE_CHECKING:
    from hero_forge.ui.shell.window import Window
    from hero_forge.ui.wizard.view import Wizard

Key = QKeySequence.StandardKey


def _add(menu: QMenu, words: str, keys: Key | str, run: Callable[[], object]) -> QAction:
    action = menu.addAction(words, run)
    action.setShortcut(QKeySequence(keys))
    return action


def _in_focused_box(slot: str) -> None:
    if run := getattr(QApplication.focusWidget(), slot, None):
        run()


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._for_wizard: list[QAction] = []
        self._for_character: list[QAction] = []
        self._file(window.bar.menus.addMenu("&File"))
        self._edit(window.bar.menus.addMenu("&Edit"))
        self._view(window.bar.menus.addMenu("&View"))
        self.campaign = CampaignMenu(window)
        window.bar.menus.addMenu(self.campaign)
        self._help(window.bar.menus.addMenu("&Help"))
        named = ("Sheet", self._sheet), ("Undo", self.undo), ("Redo", self.redo)
        self._sheet_link, *self._undo_links = [window.bar.add_link(*each) for each in named]

    def _file(self, menu: QMenu) -> None:
        window = self._window
        new, paper = menu.addMenu("&New character"), menu.addMenu("Character &from paper")
        for id, about in GAMES.items():
            new.addAction(about.title, partial(window.new_character, id))
            paper.addAction(about.title, partial(window.new_character, id, True))
        npcs = menu.addMenu("Non-p&layer characters")
        for id, about in GAMES.items():
            npcs.addAction(about.title, partial(window.show_npcs, id))
        offer_new = QAction(window)
        offer_new.setShortcut(Key.New)
        offer_new.triggered.connect(lambda: new.popup(window.bar.mapToGlobal(QPoint(8, window.bar.height()))))
        window.addAction(offer_new)
        new.setTitle(
            f"{new.title()}\t{offer_new.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}"
        )
        _add(menu, "&Open a file…", Key.Open, window.choose_file)
        menu.addSeparator()
        self._for_document = [
            _add(menu, "&Save now", Key.Save, partial(desktop.save_now, window)),
            _add(menu, "Save a &copy…", "Ctrl+Shift+S", partial(desktop.save_copy, window)),
            menu.addAction("&Earlier versions…", self._earlier_versions),
        ]
        menu.addSeparator()
        _add(menu, "&Print or save as PDF…", Key.Print, window.print)
        menu.addAction("Print &the party…", window.print_party)
        menu.addMenu(window.home.blanks)
        menu.addSeparator()
        menu.addAction("Sho&w my folder", partial(desktop.show_folder, window))
        menu.addAction("&Use another folder…", partial(desktop.choose_folder, window))
        menu.addSeparator()
        self._all = _add(menu, "&All characters", "Ctrl+W", window.go_home)
        _add(menu, "&Quit", "Ctrl+Q", QApplication.closeAllWindows)

    def _earlier_versions(self) -> None:
        from hero_forge.ui.documents.earlier_versions import offer_campaign, offer_character

        window = self._window
        if window.campaign:
            offer_campaign(window, window.campaign.document)
        elif window.character:
            offer_character(window, window.character.document)

    def _edit(self, menu: QMenu) -> None:
        self.undo = _add(menu, "&Undo", Key.Undo, self._undo)
        self.redo = _add(menu, "&Redo", Key.Redo, self._redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addSeparator()
        for words, keys, slot in (
            ("Cu&t", Key.Cut, "cut"),
            ("&Copy", Key.Copy, "copy"),
            ("&Paste", Key.Paste, "paste"),
            ("Select &all", Key.SelectAll, "selectAll"),
        ):
            # The menu only shows these keys: each box and list handles them itself.
            action = _add(menu, words, keys, partial(_in_focused_box, slot))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        _add(menu, "Fin&d a character", Key.Find, self._find)
        menu.addSeparator()
        self._add_for_wizard(menu, "&Fill this step for me", "Ctrl+R", lambda wizard: wizard.fill_step())
        self._add_for_wizard(menu, "Finish the rest for &me", "Ctrl+Shift+R", lambda wizard: wizard.finish())

    def _find(self) -> None:
        window = self._window
        if not window.at_home:
            window.go_home()
        window.home.search.setFocus()
        reveal(window.home.search, window.home.search.rect())

    def _undo(self) -> None:
        window = self._window
        finish_typing()
        if refused := refused_in(window):
            refused.discard()
        else:
            (window.campaign or window.fight or window.character or window.home).undo()

    def _redo(self) -> None:
        finish_typing()  # which may leave nothing to redo
        screen = self._window.campaign or self._window.fight or self._window.character
        if screen and self.redo.isEnabled():
            screen.redo()

    def _view(self, menu: QMenu) -> None:
        window = self._window
        for mode in Mode:
            show = partial(window.show_mode, mode)
            self._for_character.append(_add(menu, mode.name.title(), f"Ctrl+{mode + 1}", show))
        _add(menu, "The &fight", "Ctrl+4", window.show_fight)
        menu.addSeparator()
        self._add_for_wizard(menu, "&Next step", "Ctrl+PgDown", lambda wizard: wizard.advance(1))
        self._add_for_wizard(menu, "&Previous step", "Ctrl+PgUp", lambda wizard: wizard.advance(-1))
        self._sheet = self._add_for_wizard(menu, "Live &sheet", "F9", lambda wizard: wizard.toggle_sheet())
        menu.addSeparator()
        themes = QActionGroup(window)
        for name, dark in ("Follow the s&ystem", None), ("&Light", False), ("&Dark", True):
            theme = themes.addAction(menu.addAction(name, partial(window.set_dark, dark)))
            theme.setCheckable(True)
            theme.setChecked(dark is window.dark)
        menu.addSeparator()
        self._text_sizes(menu.addMenu("&Text size"))
        _add(menu, "F&ull screen", "F11", self._toggle_full_screen)

    def _text_sizes(self, menu: QMenu) -> None:
        sizes, now = QActionGroup(menu), read_settings(self._window.folder.path).text_size
        for size in TEXT_SIZES:
            action = menu.addAction(f"{size}%", partial(desktop.set_text_size, self._window, size))
            sizes.addAction(action).setCheckable(True)
            action.setChecked(size == now)

        def step(by: int) -> None:
            actions = sizes.actions()
            if 0 <= (at := actions.index(sizes.checkedAction()) + by) < len(actions):
                actions[at].trigger()

        menu.addSeparator()
        larger = menu.addAction("&Larger", partial(step, 1))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, "&Smaller", "Ctrl+-", partial(step, -1))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _help(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, "&Manual", "F1", partial(manual.show_manual, window))
        menu.addAction("&Keyboard", partial(manual.show_manual, window, "wizard.md#keyboard"))
        menu.addSeparator()
        for id, about in GAMES.items():
            menu.addAction(f"Rules: {about.title}", partial(manual.show_rules, window, id))
        menu.addSeparator()
        menu.addAction("&About Hero Forge", partial(manual.show_about, window))

    def _add_for_wizard(
        self, menu: QMenu, words: str, keys: str, run: Callable[["Wizard"], object]
    ) -> QAction:
        window = self._window
        self._for_wizard.append(_add(menu, words, keys, lambda: window.wizard and run(window.wizard)))
        return self._for_wizard[-1]

    def refresh(self) -> None:
        window = self._window
        mode = window.mode
        for action in self._for_wizard:
            action.setEnabled(mode is Mode.CREATE)
        for action in self._for_character:
            action.setEnabled(mode is not None)
        for action in self._for_document:
            action.setEnabled(bool(window.character or window.campaign))
        self._all.setEnabled(not window.at_home)
        self._sheet_link.setVisible(mode is Mode.CREATE)
        for link in self._undo_links:
            link.setVisible(mode in (Mode.CREATE, Mode.PLAY) or bool(window.campaign))
        self.campaign.refresh()
        editor = window.character and window.character.document.editor
        history = window.campaign.document if window.campaign else window.fight or editor
        for action, verb, changes in (
            (self.undo, "&Undo", history.undoable if history else []),
            (self.redo, "&Redo", history.redoable if history else []),
        ):
            action.setEnabled(bool(changes))
            action.setText(f"{verb}: {changes[-1].label.replace('&', '&&')}" if changes else verb)
        if window.at_home:
            self.undo.setEnabled(window.home.can_undo)
