"""What a player can do about a problem."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Problem, Refused, Remedy
from hero_forge.engine.questions import Rows
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.help.manual import show_rules
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import ask_gamemaster
from hero_forge.ui.widgets.refusal_box import RefusalBox


def rule_link(parent: QWidget, document: CharacterDocument, rule: str) -> Action:
    return Action("Why?", lambda: show_rules(parent, document.editor.game.about.id, rule), "quiet")


def apply_fix(parent: QWidget, document: CharacterDocument, change: Callable[[Editor], object]) -> None:
    try:
        document.edit(change)
    except Refused as refusal:
        RefusalBox.of(parent).say(parent, str(refusal))


def _add_row(remedy: Remedy, editor: Editor) -> None:
    asked = editor.evaluation.asked[remedy.question]
    assert isinstance(asked.question, Rows)
    rows = asked.question.added(asked.stored, remedy.option, remedy.values)
    editor.answer(asked.id, rows, label=remedy.words)


def problem_actions(parent: QWidget, document: CharacterDocument, problem: Problem) -> list[Action]:
    def allow(note: str) -> None:
        document.edit(lambda editor: editor.waive(problem.key, note))

    actions = [rule_link(parent, document, problem.rule)]
    if remedy := problem.remedy:
        mend = partial(apply_fix, parent, document, partial(_add_row, remedy))
        actions.insert(0, Action(remedy.words, mend, "plain"))
    if problem.severity == "error":
        actions.append(Action("Overrule…", lambda: ask_gamemaster(parent, problem.message, allow)))
    return actions
