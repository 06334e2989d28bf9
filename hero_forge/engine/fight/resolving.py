"""Working a deed out on copies of the fighters, and the entry that applies it."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import field, replace
from secrets import token_hex
from typing import Any, NamedTuple

from hero_forge.engine.fields import Values, filled
from hero_forge.engine.fight.deeds import NO_DEFENCE, Act, Deed, refuse_if
from hero_forge.engine.fight.exchange import Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.order import WAITING, progress
from hero_forge.engine.fight.reviving import tell_of_revival
from hero_forge.engine.fight.riding import has_fallen, unseat_riders
from hero_forge.engine.fight.worked import Thrower, Worked
from hero_forge.engine.records import record
from hero_forge.engine.saved.fight import Entry, Fight, Reply

Fighters = Mapping[str, AnyFighter]
"""By their ids, which each has as its own `id` too."""


@record
class Choices:
    """An Act by the ids of its fighters."""

    actor: str
    target: str = ""
    defence: str = NO_DEFENCE.id
    values: Values = field(default_factory=dict)  # any that is left out takes its default
    modifier: int = 0
    defence_modifier: int = 0
    turn: Reply | None = None


class Outcome(NamedTuple):
    """Nothing has changed yet. While `worked.waiting`, it goes only as far as the dice do."""

    worked: Worked
    after: Fighters
    actor: str = ""  # whose turn it takes
    ends: str = ""  # "round" or "fight"
    rolled: tuple[str, ...] = ()  # those whose own logs tell of it, even if it leaves them unchanged


def act_of(deed: Deed, choices: Choices, fighters: Fighters, sides: Mapping[str, int]) -> Act[Any]:
    actor, target = fighters[choices.actor], fighters.get(choices.target)
    others = [each for each in fighters.values() if each is not actor]
    return Act(
        actor,
        target,
        choices.defence,
        filled(deed.fields(target), choices.values),
        choices.modifier,
        choices.defence_modifier,
        friends=[each for each in others if sides[each.id] == sides[actor.id]],
        foes=[each for each in others if sides[each.id] != sides[actor.id]],
        turn=choices.turn,
    )


def resolve(
    deed: Deed,
    choices: Choices,
    fighters: Fighters,
    sides: Mapping[str, int],
    dice: Thrower,
    unticked: Container[str] = (),
    ended: bool = False,
) -> Outcome:
    """Once the fight has `ended`, there is no turn to spend. Raises Refused."""
    refuse_if(deed.barred, deed.label)
    after = {id: fighter.copy() for id, fighter in fighters.items()}
    worked = Worked(dice, unticked)
    worked.conclusion = Words(f"{after[choices.actor].name}: {deed.label}")
    if deed.replaces_attack and not ended:
        after[choices.actor].spend_turn(worked, deed.kind)
    worked.run(lambda: deed.run(worked, act_of(deed, choices, after, sides)))
    for id in list(worked.effects):
        tell_of_revival(worked, fighters[id], after[id])
    _follow_falls(worked, fighters, after)
    actor = choices.actor if deed.kind == "attack" or deed.replaces_attack else ""
    defender = choices.target if choices.defence != NO_DEFENCE.id else ""
    rolled = tuple(filter(None, [actor, defender])) if worked.throws else ()
    return Outcome(worked, after, actor, rolled=rolled)


def resolve_end(
    what: str, fighters: Fighters, dice: Thrower, unticked: Container[str] = (), under_way: bool = False
) -> Outcome:
    """Of the "round" or of the "fight", for everybody. A round that is `under_way` ends with its fight."""
    after = {id: fighter.copy() for id, fighter in fighters.items()}
    worked = Worked(dice, unticked)

    def for_each(everybody: Iterable[AnyFighter]) -> None:
        for fighter in everybody:
            worked.whose = fighter.id, fighter.name
            if what == "round" or under_way:
                fighter.end_round(worked)
            if what == "fight":
                fighter.end_fight(worked)

    worked.run(lambda: for_each(after.values()))
    _follow_falls(worked, fighters, after)
    worked.conclusion = Words(f"End of the {what}")
    return Outcome(worked, after, ends=what)


def _follow_falls(worked: Worked, before: Fighters, after: Fighters) -> None:
    if not worked.waiting:
        worked.whose = None
        changed = [id for id in after if id in worked.effects]
        fallen = [after[id] for id in changed if has_fallen(after[id]) and not has_fallen(before[id])]
        unseat_riders(worked, fallen, after)


def entry_for(outcome: Outcome, fight: Fight, fighters: Fighters) -> Entry:
    """`fighters` are as they were before it."""
    worked, id = outcome.worked, token_hex(6)
    assert not worked.waiting, "every die is in before anything is applied"
    title, result, tone, _ = worked.conclusion
    events = {
        who: replace(worked.event(outcome.after[who]), id=fighters[who].state.last_event + 1, exchange=id)
        for who in (*worked.effects, *outcome.rolled)
    }
    now = progress(fight, fighters)
    actor = "" if now.ended else outcome.actor  # first aid after the end takes no turn, and reopens nothing
    return Entry(
        id=id, title=title, outcome=result, workings=worked.workings, badge=worked.badge, tone=tone,
        gist=_gist(outcome, fighters), typed=worked.typed, events=events, actor=actor,
        places=now.unfixed if actor else {}, replies=tuple(worked.replies),
        ends_round=outcome.ends == "round", ends_fight=outcome.ends == "fight" or now.ended,
    )  # fmt: skip


def _gist(outcome: Outcome, before: Fighters) -> tuple[str, ...]:
    """It begins with any fate that the rule left unsaid, such as that of an ally whom a fumble struck."""
    worked, fates = outcome.worked, []
    lines = worked.gist
    headline = " ".join(worked.conclusion[:2])
    said = " ".join([headline, *lines]).casefold()
    for id, effects in worked.effects.items():
        fighter = outcome.after[id]
        wounded = not outcome.ends and any(it.kind == "wound" for it in effects)
        hurt = wounded and not _is_named(fighter, headline, before)
        new = [it.name.casefold() for it in fighter.conditions if it.down and not before[id].has(it.id)]
        if unsaid := ["hurt"] * hurt + [name for name in new if name not in said]:
            fates.append(f"{fighter.name}: {', '.join(unsaid)}")
    return (*fates, *lines)


def _is_named(fighter: AnyFighter, words: str, everybody: Fighters) -> bool:
    """The name of Bandit 12 is not that of Bandit 1."""
    for other in everybody.values():
        if fighter.name in other.name and fighter.name != other.name:
            words = words.replace(other.name, "")
    return fighter.name in words


def passing(fight: Fight, fighters: Fighters, who: str, waits: bool = False) -> Entry:
    """To let a turn go, or to put it off until the others have acted."""
    places = {**progress(fight, fighters).unfixed, **({who: WAITING} if waits else {})}
    title = f"{fighters[who].name} {'waits' if waits else 'passes'}"
    return Entry(id=token_hex(6), title=title, actor="" if waits else who, places=places)
