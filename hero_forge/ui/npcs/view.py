"""The screen for non-player characters: how many of each recipe at the left, and the batch beside it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved import character as characters
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.text.words import counted, listed
from hero_forge.gamemaster.campaigns.creatures import Typed, as_typed, copy_of, without_creature
from hero_forge.generation.creatures import OWN, CreatureRecipe
from hero_forge.generation.recipes import recipes_for, shipped_recipes, without_recipe
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.npcs.batch import Batch, Npc
from hero_forge.ui.npcs.cards import NpcCard, RecipeLine
from hero_forge.ui.npcs.recipe_book import RecipeBook
from hero_forge.ui.npcs.recipe_editor import RecipeEditor
from hero_forge.ui.npcs.recipe_list import RecipeList
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.dialogs import captioned
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.job_bar import JobBar, Progress
from hero_forge.ui.widgets.painting import Tone
from hero_forge.ui.widgets.theme import serif

if TYPE_CHECKING:
    from hero_forge.ui.npcs.creature_form import CreatureForm

_SIDE_WIDTH = 330
_SEEDS = 1_000_000  # few enough digits to note down


def _in_all(members: Sequence[Npc]) -> str:
    kinds = Counter(each.evaluation.character.creature for each in members)
    nouns = {False: "non-player character", True: "creature"}
    return listed(counted(count, nouns[kind]) for kind, count in kinds.items())


class NpcActions(NamedTuple):
    """The ways on from the screen."""

    open: Callable[[Path], object]
    print: Callable[[list[Evaluation]], object]
    send: Callable[[list[Path]], object]  # to the current fight of this game or campaign
    has_foes: Callable[[], bool]
    clear: Callable[[], Callable[[], object]]  # it gives its undo


class NpcView(QWidget):
    """By itself, or as a tab of the campaign whose `document` it is given. Recipes share that one's undo."""

    def __init__(
        self,
        batch: Batch,
        document: CampaignDocument | None,
        campaigns: OpenCampaigns,
        actions: NpcActions,
    ) -> None:
        super().__init__()
        self.batch = batch
        self._game = batch.game
        self._campaigns = campaigns
        self._actions = actions
        self._book = RecipeBook(campaigns, self._game.about.id, document)
        self.list = RecipeList(batch.counts, self._edit)
        self.cards: list[NpcCard] = []
        self._cards = column(gap=6)
        self.job = JobBar()
        self.notice = Banner()
        self.job.cancelled.connect(lambda: self.tell("Cancelled. Nothing has changed."))
        self.job.cancelled.connect(self._allow)
        self.setLayout(row(self._side(), self._centre(), gap=0))
        self.refresh()

    @property
    def document(self) -> CampaignDocument | None:
        return self._book.document

    @property
    def campaign(self) -> Campaign | None:
        return self.document.campaign if self.document else None

    @property
    def lines(self) -> dict[str, RecipeLine]:
        return self.list.lines

    def _side(self) -> QWidget:
        self.new = Button("New recipe…", partial(self.edit_recipe, Recipe("", "")), "link")
        self.from_book = Button("A creature from a book…", self.edit_creature, "link")
        self.from_book.setEnabled(bool(self._game.bestiary))
        self.seed = LineEdit("Seed", "Any")
        self.seed.setToolTip("The same seed gives the same batch")
        self.seed.returnPressed.connect(self.roll)
        self.go = Button("Roll them", self.roll, "primary", dice=True)
        about = self._game.about.title + (f" · {self.campaign.name}" if self.campaign else "")
        title = column(Label("How many of each?", serif(22), "accent"), hint(about), gap=0)
        head = column(title, self.list.search, margins=(18, 14, 16, 0))
        lines = scrolling(panel("", column(self.list, STRETCH, margins=(10, 0, 4, 8))))
        own = row(self.new, STRETCH, self.from_book, gap=0, margins=(10, 0, 8, 0))
        self._choices = panel("", column(head, lines, hairline(), own, gap=6))
        foot = captioned("Seed", panel("", row(self.seed, self.go)))
        foot.setContentsMargins(18, 0, 16, 13)
        side = panel("rail", column(self._choices, foot, gap=2, margins=(0, 0, 1, 0)))
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    def _centre(self) -> QLayout:
        self.title = Label(face=serif(28))
        self._lead = hint(size=14)
        self.dismiss = Button("Clear the fight", partial(self._attempt, self._dismiss))
        self.dismiss.setToolTip(
            "Take the rolled foes out of the fight that this batch would join. Their files stay."
        )
        self.print = Button("Print the squad", self._print)
        self.fight = Button("Send all to the fight", partial(self._attempt, self._send), "primary")
        top = column(column(self.title, self._lead, gap=0), self.job, self.notice, margins=(24, 12, 24, 10))
        self._batch = panel("", column(self._cards, STRETCH, margins=(24, 0, 12, 16)))
        footer = panel("footer", row(self.dismiss, STRETCH, self.print, self.fight, margins=(20, 13, 20, 13)))
        return column(top, scrolling(self._batch), footer, gap=0)

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.batch.catch_up()
            self._show_batch()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.job.stop()

    def refresh(self) -> None:
        self.list.write(recipes_for(self._game.about.id, self.campaign))
        self._allow()

    def _show_batch(self) -> None:
        members = self.batch.members
        while len(self.cards) > len(members):
            self.cards[-1].hide()
            self.cards.pop().deleteLater()
        for place in range(len(self.cards), len(members)):
            acts = (partial(self._with, place, act) for act in (self._again, self._open, self._keep))
            self.cards.append(NpcCard(*acts))
            self._cards.addWidget(self.cards[-1])
        for card, npc in zip(self.cards, members, strict=True):
            card.write(npc.evaluation)
        self.title.setText(_in_all(members) or "Non-player characters")
        start = "Say how many you need of each kind, and roll them."
        lead = f"Seed {self.batch.seed}." if members else start
        self._lead.setText(f"{lead} None joins your own list of characters unless you keep it.")
        self._allow()

    def _allow(self, idle: bool = True) -> None:
        for part in self._choices, self._batch, self.go:
            part.setEnabled(idle)
        for button in self.print, self.fight:
            button.setEnabled(idle and bool(self.batch.members))
        self.dismiss.setEnabled(idle and self._actions.has_foes())

    def tell(self, words: str, tone: Tone = "accent", *actions: Action) -> None:
        self.notice.say_until_closed(words, tone, *actions)

    def _attempt(self, act: Callable[[], object]) -> None:
        self.notice.hide()
        try:
            act()
        except Refused as refusal:
            self.tell(str(refusal), "error")
            self._allow()

    def _with(self, place: int, act: Callable[[Npc], object]) -> None:
        self._attempt(partial(act, self.batch.members[place]))

    def _run(self, work: Callable[[Progress], object]) -> None:
        if not self.job.running:
            focused = self.focusWidget()
            self._allow(False)
            if self.job.run(work, always_shown=True):
                self._show_batch()
                if focused:
                    focused.setFocus()

    def roll(self) -> None:
        def roll(campaign: Campaign | None) -> None:
            self._attempt(
                lambda: self._run(partial(self.batch.roll, self.list.recipes, self._seed(), campaign))
            )

        if not all(line.count.unsent.finish() for line in self.lines.values()):
            return
        if self.campaign:
            self._campaigns.with_latest(self.campaign, roll)
        else:
            roll(None)

    def _seed(self) -> int:
        typed = self.seed.text().strip()
        if typed and not re.fullmatch("[0-9]{1,18}", typed):
            raise Refused(f"A seed is a whole number of up to 18 digits, not “{typed[:40]}”.")
        return int(typed or characters.new_seed() % _SEEDS)

    def _again(self, npc: Npc) -> None:
        self._run(partial(self.batch.roll_again, npc, self.campaign))

    def _keep(self, npc: Npc) -> None:
        self.batch.keep(npc)
        self.tell(f"A copy of {npc.evaluation.name} is now among your characters.", "ok")

    def _open(self, npc: Npc) -> None:
        self._actions.open(self.batch.file_of(npc))

    def _print(self) -> None:
        self._actions.print([npc.evaluation for npc in self.batch.members])

    def _send(self) -> None:
        self._actions.send([self.batch.file_of(npc) for npc in self.batch.members])

    def _dismiss(self) -> None:
        bring_back = self._actions.clear()

        def undo() -> None:
            bring_back()
            self._allow()

        words = f"The foes have left the fight. Their files are in {self.batch.folder.path}."
        self.tell(words, "ok", Action("Undo", partial(self._attempt, undo)))
        self._allow()

    def _edit(self, recipe: Recipe) -> None:
        if isinstance(recipe, CreatureRecipe):
            self.edit_creature(recipe)
        else:
            self.edit_recipe(recipe)

    def edit_creature(self, recipe: CreatureRecipe | None = None) -> "CreatureForm":
        """One of the game's own is copied."""
        from hero_forge.ui.npcs.creature_form import CreatureForm

        campaign, where = self._book.campaign, self._book.where
        if recipe and recipe.group == OWN:
            typed, remove = as_typed(campaign, recipe.creature), partial(self._remove_creature, recipe)
            return CreatureForm(self, campaign, where, typed, self._save_creature, remove)
        typed = copy_of(campaign, recipe.creature) if recipe else Typed({})
        return CreatureForm(self, campaign, where, typed, self._save_creature, None)

    def _save_creature(self, typed: Typed) -> None:
        recipe = self._book.save_creature(typed)
        self.refresh()
        self.tell(f"{typed.cells['name']} is saved in the campaign {self._book.campaign.name}.", "ok")
        if recipe:
            self.list.point_at(recipe)

    def _remove_creature(self, recipe: CreatureRecipe) -> None:
        typed = as_typed(self._book.campaign, recipe.creature)
        campaign = without_creature(self._game, self._book.campaign, recipe.creature)
        self._change(f"Remove {recipe.name}", campaign)
        bring_back = Action("Undo", partial(self._attempt, partial(self._save_creature, typed)))
        self.tell(f"{recipe.name} is deleted. Any that you have saved keep their figures.", "ok", bring_back)

    def edit_recipe(self, recipe: Recipe) -> RecipeEditor:
        campaign = self.campaign
        remove = None
        if campaign and recipe in campaign.recipes:
            shipped = any(each.id == recipe.id for each in shipped_recipes(campaign.game))
            words = "Go back to the shipped recipe" if shipped else "Delete this recipe"
            remove = (
                words,
                partial(self._change, f"Remove {recipe.name}", without_recipe(campaign, recipe.id)),
            )
        taken = {each.id for each in self.list.recipes}
        return RecipeEditor(self, self._game, campaign, recipe, taken, self._save, remove)

    def _save(self, recipe: Recipe) -> None:
        try:
            self._book.save_recipe(recipe)
        finally:
            self.refresh()
        self.tell(f"{recipe.name} is saved in the campaign {self._book.campaign.name}.", "ok")

    def _change(self, label: str, campaign: Campaign) -> None:
        try:
            self._book.change(label, campaign)
        finally:
            self.refresh()
