"""The narrow sheet as it would be with another answer, and all the player's other answers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.hero import Hero
from hero_forge.engine.preview.changes import Change, Reading, reading
from hero_forge.engine.preview.trials import trial
from hero_forge.engine.records import record
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.blocks import Block, Listing, Prose, Tiles


@record
class SheetPreview:
    label: str  # of the option
    blocks: Sequence[Block]
    changes: Mapping[str, Change]  # by score id
    new_words: frozenset[str]  # the paragraphs that the sheet does not have now


def preview_sheet(now: Evaluation, character: Character, label: str) -> SheetPreview:
    low, high, other = trial(now.game, character, now.asked, menus=False, tab=now.hero.tab)
    if _belongings(low.hero) != _belongings(high.hero):  # Words have no range, so these dice stay unrolled.
        low = high = evaluate(now.game, character, tab=now.hero.tab)
    blocks = [_certain(block, low.hero, other.hero) for block in low.sheet.glance]
    found = (_change(score, now, high) for block in blocks for score in _scores_in(block))
    changes = {change.id: change for change in found if change.before != change.after}
    blocks = _with_losses(blocks, changes, now, low, high)
    return SheetPreview(label, blocks, changes, _words(blocks) - _words(now.sheet.glance))


def _certain(block: Block, one: Hero, other: Hero) -> Block:
    """Without the lines whose scores another answer to a later question would not give."""
    if one is other or not isinstance(block, Listing):
        return block
    unsure = {score.id for score in one.scores} - {score.id for score in other.scores}
    lines = [line for line in block.lines if isinstance(last := line.cells[-1], str) or last.id not in unsure]
    return replace(block, lines=lines)


def _with_losses(
    blocks: Sequence[Block], changes: dict[str, Change], now: Evaluation, low: Evaluation, high: Evaluation
) -> list[Block]:
    """A line that would change and so leave the sheet stays on it, and is added to `changes`."""
    kept = list(blocks)
    shown = {score.id for block in blocks for score in _scores_in(block)}
    for place, old in enumerate(now.sheet.glance):
        if not isinstance(old, Listing):
            continue
        lost = []
        for line in old.lines:
            score = line.cells[-1]
            if not isinstance(score, str) and score.id not in shown:
                before = reading(score, score)
                after = reading(low.hero.scores.get(score.id), high.hero.scores.get(score.id))
                if before != after:
                    changes[score.id] = Change(
                        score.id, score.label, score.help, before, after or Reading("–")
                    )
                    lost.append(line)
        same = [each for each in kept if isinstance(each, Listing) and old.title and each.title == old.title]
        if lost and same:
            kept[kept.index(same[0])] = replace(same[0], lines=[*same[0].lines, *lost])
        elif lost:
            kept.insert(place, replace(old, lines=lost, note=""))
    return kept


def _belongings(hero: Hero) -> list[str]:
    return [*(item.counted for item in hero.items.values()), *(spell.name for spell in hero.spells.values())]


def _change(score: AnyScore, now: Evaluation, high: Evaluation) -> Change:
    old = now.hero.scores.get(score.id)
    after = reading(score, high.hero.scores.get(score.id) or score)
    return Change(score.id, score.label, score.help, reading(old, old), after)


def _scores_in(block: Block) -> list[AnyScore]:
    if isinstance(block, Tiles):
        return list(block.figures)
    cells = [cell for line in block.lines for cell in line.cells] if isinstance(block, Listing) else []
    return [cell for cell in (*cells, getattr(block, "note", "")) if not isinstance(cell, str)]


def _words(blocks: Sequence[Block]) -> frozenset[str]:
    return frozenset(words for block in blocks if isinstance(block, Prose) for words in block.paragraphs)
