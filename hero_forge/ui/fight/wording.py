"""A plan in words: its title, what is wanted next, and what Apply would do."""

from typing import NamedTuple

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.text.words import capitalised, counted, first_few, listed
from hero_forge.ui.fight.fitting import ever_shorter
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.widgets.keys import native_keys

ODDS, ODDS_KEY = "How dangerous is this?", "Ctrl+Shift+D"
NEXT_ROUND_KEY = "Ctrl+Enter"


class Advice(NamedTuple):
    head: str
    words: str
    offer: str = ""  # "add" fighters, "end" the fight, what comes "after", or the actor's "other" deeds


def has_foes(plan: Plan) -> bool:
    return len({plan.sides[id] for id in plan.plays}) > 1


def is_won(plan: Plan) -> bool:
    return has_foes(plan) and len(plan.standing_sides) < 2


def with_short_names(plan: Plan, words: str) -> str:
    """For the actor and the target, whom the title names."""
    for id in plan.fighters.keys() & {plan.actor, plan.target}:
        words = words.replace(plan.fighters[id].name, plan.short_names[id])
    return words


def title(plan: Plan, short: bool = False) -> str:
    def name(id: str) -> str:
        return plan.short_names[id] if short else plan.fighters[id].name

    if plan.is_over:
        return "The fight is over"
    if plan.ending:
        return f"End of round {plan.progress.round}" if plan.ending == "round" else "End of the fight"
    if not plan.actor:
        return "Everyone has acted" if plan.standing_sides else "Who is fighting?"
    actor, deed = name(plan.actor), plan.deed
    target = name(plan.target) if plan.target and deed and deed.at else ""
    label = deed.label if deed else ""
    words = {
        "attack": f"{actor} attacks {target}",
        "cast": f"{actor} casts {label}" + (f" on {target}" if target not in ("", actor) else ""),
        "aid": f"{actor} tends {target}" if target not in ("", actor) else f"{actor}: {label}",
        "wait": f"{actor} waits",
        "pass": f"{actor} passes",
    }.get(plan.kind, f"{actor}: {label}")
    return (f"{plan.why}: {words}" if plan.why else words).strip()


def advice(plan: Plan) -> Advice:
    """For the place of the dice, until there are some."""
    if plan.is_over:
        head = _victors(plan) if is_won(plan) else "It has ended"
        perils = "".join(f"{it.name} is still {it.peril}, and needs First Aid. " for it in plan.patients)
        words = (
            f"{perils}Undo last takes back what you do here, and then opens the fight again. "
            "Loot, rest and experience are final once you change those sheets, open another fight or quit."
        )
        return Advice(head, words, "after")
    if plan.refusal:
        return Advice("That cannot be done", plan.refusal, "" if plan.progress.ended else "other")
    if plan.kind == "wait":
        return Advice("Wait for the others", "The turn is put off to the end of this round. Press Enter.")
    if plan.kind == "pass":
        return Advice("Let the turn go", "Nothing is done, and the turn is spent. Press Enter.")
    if plan.progress.ended:
        return Advice("Choose a healer and a patient", "Cancel goes back to the loot and the rest.")
    if not has_foes(plan) and plan.kind == "attack":
        words = "Bring in the party, and roll foes or beasts for them to meet."
        return Advice("There is nobody to fight yet", words, "add")
    if is_won(plan) and plan.kind == "attack" and not plan.defences:
        return Advice(_victors(plan), "End the fight, or go on for first aid and spells.", "end")
    if not plan.actor:
        return Advice(
            f"Round {plan.progress.round} is done",
            f"Go on with Next round, or {native_keys(NEXT_ROUND_KEY)}.",
        )
    if not plan.deed:
        return Advice("Nothing to attack with", "Choose another deed, or pass.", "other")
    dice = "That rolls every die." if plan.rolls else "Then type each die."
    if plan.only_defence:
        return Advice("There is no defence to choose", f"Press Enter. {dice}", "other")
    if plan.defences:
        return Advice("Choose the defence", f"Press its key, or click it. {dice}", "other")
    return Advice("Choose a target", "Press the letter or number on its badge, or click its row.", "other")


def what_weighs(plan: Plan) -> str:
    """A line for each condition of the actor, and of the target, but for the `reminders`."""
    return _conditions(plan, left_to_the_table=False)


def reminders(plan: Plan) -> str:
    """Of the spells on those two that only the gamemaster can enforce."""
    return _conditions(plan, left_to_the_table=True)


def _conditions(plan: Plan, left_to_the_table: bool) -> str:
    lines = []
    for id in dict.fromkeys(filter(None, [plan.actor, plan.target])):
        fighter = plan.fighters[id]
        for condition in fighter.conditions:
            if _is_only_named(condition) == left_to_the_table:
                rounds = f", for {fighter.time_in_words(condition.rounds)}" if condition.rounds else ""
                lines.append(f"{fighter.name}: {condition.name}{rounds}. {condition.about}".strip())
    return "\n".join(lines)


def _is_only_named(condition: Condition) -> bool:
    return condition.spell and not (condition.modifies or condition.down)


def _victors(plan: Plan) -> str:
    names = [plan.fight.sides[side] for side in plan.standing_sides]
    return f"Only one side is left standing: {names[0]}" if names else "Nobody is left standing"


def apply_words(plan: Plan) -> list[str]:
    """The best first, for a button that takes the first to fit."""
    if plan.kind in ("wait", "pass"):
        return [capitalised(plan.kind)]
    if not (plan.outcome and plan.ready):
        return ["Apply"]
    if plan.ending:
        return [f"Start round {plan.progress.round + 1}" if plan.ending == "round" else "End the fight"]
    head, result = plan.outcome.worked.conclusion[:2]
    counts = result[:1].isdigit()
    if plan.kind == "cast" and not counts:
        return ["Apply the casting", "Apply"]  # what a spell does is too long for a button
    whole, *parts = (f"Apply{'' if counts else ':'} {each}" for each in ever_shorter(result or head))
    if plan.wounded[1:]:
        parts = ["Apply the wounds"]  # a part of the result would name only one of them
    return [whole, f"Apply: {with_short_names(plan, head)}", *parts, "Apply"]


def who_is_next(plan: Plan) -> str:
    if not plan.actor or plan.kind == "ruling" or plan.progress.ended:
        return ""
    fighters = plan.outcome.after if plan.outcome else plan.fighters
    at_once = [each for each in plan.outcome.worked.replies if not each.order] if plan.outcome else []
    coming = list(plan.progress.to_act)
    if own := next((each for each in coming if each.actor == plan.actor), None):
        coming.remove(own)
    standing = (each.actor for each in (*at_once, *coming) if not fighters[each.actor].down)
    return next((f"{plan.short_names[id]} is next." for id in standing), "This is the last turn.")


def yet_to_act(plan: Plan) -> str:
    names = list(dict.fromkeys(plan.fighters[each.actor].name for each in plan.progress.to_act))
    return f"{counted(len(names), 'fighter has', 'fighters have')} yet to act: {listed(first_few(names, 6))}."
