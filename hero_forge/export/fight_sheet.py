"""A fight as it stands, for paper and for text."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.belongings.conditions import IN_THE_SADDLE, named_in_a_row
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.saved.events import Event
from hero_forge.engine.saved.fight import Entry, Fight
from hero_forge.engine.text.words import listed


class Entrant(NamedTuple):
    evaluation: Evaluation
    name: str
    side: int
    badge: str
    acts: str = ""  # its place in this round, such as "SR 6". A draft has none.
    has_acted: bool = False
    fallen: bool = False
    conditions: str = ""


class FightSheet(NamedTuple):
    fight: Fight
    round: int
    ended: bool
    order: Sequence[Entrant]  # as the screen lists them: by their turns, then drafts, then the fallen

    @property
    def subtitle(self) -> str:
        first, *others = self.fight.sides
        stage = "over" if self.ended else f"round {self.round}" if self.fight.begun else "not yet begun"
        return f"{first} against {listed(others)} · {stage}"

    def only(self, chosen: Collection[Evaluation]) -> "FightSheet":
        ids = set(map(id, chosen))
        return self._replace(order=[each for each in self.order if id(each.evaluation) in ids])

    def sides(self) -> Iterator[tuple[str, list[Entrant]]]:
        """Those that have anybody, each in the order of its badges."""
        for at, name in enumerate(self.fight.sides):
            if side := [each for each in self.order if each.side == at]:
                yield name, sorted(side, key=lambda each: (len(each.badge), each.badge))

    def rounds(self) -> dict[int, list[Entry]]:
        """The log, by the number of each round."""
        rounds: dict[int, list[Entry]] = {}
        number = self.fight.first_round
        for entry in self.fight.log:
            rounds.setdefault(number, []).append(entry)
            number += entry.ends_round
        return rounds


def fight_sheet(editor: FightEditor) -> FightSheet:
    """One whose file is not open is left out."""
    progress, members, fighters = editor.progress, editor.members, editor.fighters
    order = []
    for id in dict.fromkeys([*progress.places, *filter(editor.evaluations.__contains__, members)]):
        evaluation = _caught_up(editor, id)
        entrant = Entrant(evaluation, evaluation.name, members[id].side, members[id].badge)
        if fighter := fighters.get(id):
            entrant = entrant._replace(
                name=fighter.name,
                acts=progress.places[id].words,
                has_acted=id in progress.acted,
                fallen=fighter.down,
                conditions=named_in_a_row(fighter.conditions, with_rounds=True),
            )
        order.append(entrant)
    return FightSheet(
        editor.fight, progress.round, progress.ended, sorted(order, key=lambda each: each.fallen)
    )


def _caught_up(editor: FightEditor, member: str) -> Evaluation:
    """With any exchange that has yet to reach its file, and mounted if it is so in this fight."""
    evaluation, log = editor.evaluations[member], editor.log_of(member)
    if (play := editor.plays.get(member)) and (effect := play.state.conditions.get(IN_THE_SADDLE)):
        log = (*log, Event(effect.text, effects=(effect,)))
    if log == evaluation.character.log:
        return evaluation
    return evaluate(evaluation.game, replace(evaluation.character, log=log))
