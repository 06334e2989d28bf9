"""What a player can do about a problem."""

from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Problem
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.help.manual import show_rules
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import ask_gamemaster


def rule_link(parent: QWidget, document: CharacterDocument, rule: str) -> Action:
    return Action("Why?", lambda: show_rules(parent, document.editor.game.about.id, rule), "quiet")


def problem_actions(parent: QWidget, document: CharacterDocument, problem: Problem) -> list[Action]:
    def allow(note: str) -> None:
        document.edit(lambda editor: editor.waive(problem.key, note))

    actions = [rule_link(parent, document, problem.rule)]
    if problem.severity == "error":
        actions.append(Action("Overrule…", lambda: ask_gamemaster(parent, problem.message, allow)))
    return actions
