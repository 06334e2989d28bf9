"""The back of the sheet: the person, what is worn and owned, and the rules of a fight."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Cell, Column, Facts, Line, Listing, Prose
from hero_forge.engine.sheet.texts import PENCIL, Phrase
from hero_forge.engine.text.words import DASH, listed
from hero_forge.rules.harn.birth_tables import TRAITS
from hero_forge.rules.harn.hero import Adventurer, pence
from hero_forge.rules.harn.play.strain import FATIGUE
from hero_forge.rules.harn.sheet.gear import armour_pieces, gear
from hero_forge.rules.harn.sheet.reference import reference_bands
from hero_forge.rules.harn.skills import fluency
from hero_forge.rules.shared.forms import MOVE
from hero_forge.rules.shared.sheet.scores import score_list


def back(hero: Adventurer, state: State, overflow: Sequence[Band], magic: Sequence[Block]) -> list[Band]:
    """`overflow` is what the front had no room for."""
    friends = Prose("Friends, foes and debts", hero.companions.splitlines(), blank=2, fill=True)
    notes = Prose("Notes", hero.notes.splitlines(), blank=2, fill=True)
    return [
        *overflow,
        Band([[*magic, _background(hero), _looks(hero), *_health(hero)]]),
        Band([[_traits(hero), _burden(hero, state)], [armour_pieces(hero), gear(hero)]], (1, 3)),
        *reference_bands(hero),
        Band([[friends], [notes]]),
    ]


def _looks(hero: Adventurer) -> Facts:
    text = hero.text
    looks: list[tuple[str, Cell]] = [
        ("Height", hero.height),
        ("Weight", hero.weight),
        ("Frame", text(lambda each: each.frame.name)),
        ("Complexion", text(lambda each: each.complexion.value)),
        ("Hair", text(lambda each: each.hair.value)),
        ("Eyes", text(lambda each: each.eyes.value)),
        ("Culture", text(lambda each: each.culture.value.name)),
    ]
    if hero.comeliness_to_humans:
        looks.append(("COM to humans", hero.comeliness_to_humans))
    drink = hero.drink_resistance if hero.drinks else None
    ratings = filter(
        None, [hero.initiative_base, hero.sleep, drink, hero.resistance, hero.scores.numbers.get(MOVE)]
    )
    return Facts([*looks, *((score.label, score) for score in ratings)])


def _burden(hero: Adventurer, state: State) -> Listing:
    ratings = [hero.fatigue_rate, hero.encumbrance, hero.recovery]
    listing = score_list("Load", ratings)
    tired = [Line(("Fatigue now", str(state.counts[FATIGUE])))] if state.counts[FATIGUE] > 0 else []
    return replace(listing, lines=[*listing.lines, *tired], note=hero.load, tight=True)


def _traits(hero: Adventurer) -> Listing:
    def name(id: str, label: str) -> str:
        return f"{label} *" if id in hero.virtues else label

    value = Column(align="centre", style="strong")
    lines = [
        Line((name(left.id, left.label), left, right, name(right.id, right.label)))
        for left, right in hero.trait_pairs
    ]
    columns = (Column(width=3), value, value, Column(width=3, align="right"))
    return Listing(
        "Traits", columns, lines, note="* virtue", tight=True, basis=(hero.deity, hero.tables[TRAITS])
    )


def _background(hero: Adventurer) -> Block:
    text = hero.text
    facts = {
        "Birthplace": hero.birthplace or DASH,
        "Parent": text(lambda each: each.parent.value.text),
        "Sibling rank": ". ".join(filter(None, [text(lambda each: each.sibling_rank.value), hero.family])),
        "Estrangement": text(lambda each: each.estrangement.name),
        "Clanhead": text(lambda each: each.clanhead.value),
        "Medical": text(lambda each: each.medical_text),
        "Psyche": text(lambda each: each.psyche_text),
    }
    if not hero.chosen.known:
        return Listing(
            "Background",
            (Column(style="quiet"), Column(width=4)),
            [Line((label, PENCIL)) for label in facts],
            split=2,
        )
    if hero.tongue:
        facts["Native tongue"] = fluency(hero.tongue.score.value)
    lines: list[str] = [Phrase("~{}:~ {}", *fact) for fact in facts.items()]
    looks = hero.comeliness_to_humans or hero.attributes["COM"]
    if (looks.get() or 0) >= 19:
        lines.append("So comely that onlookers may fall in love.")
    if hero.rough_hands:
        lines.append("Manual work: Touch counts 1 less in the hands.")
    if hero.favoured_bow:
        lines.append(f"Favoured weapon: {hero.favoured_bow}.")
    if hero.presents:
        lines.append(f"Presents from the family, worth {pence(hero.presents)}.")
    candidate = hero.chosen.value
    ailments = [each.trait for each in candidate.medical.get(())]
    return Prose(
        "Background", lines, style="running", split=3, basis=(lambda: candidate.estrangement, ailments)
    )


def _health(hero: Adventurer) -> list[Block]:
    """What each medical trait does. One from a paper sheet is only a name."""
    candidate = hero.chosen.get(None)
    ailments = candidate.ailments if candidate and candidate.medical.known else []
    traits = [each.trait for each in ailments if each.trait.place]
    lines = []
    for trait in traits:
        changed = {"scores": trait.score, "skills": trait.skills}
        counted = listed(what for what, is_changed in changed.items() if is_changed)
        lines.append(f"{trait.name}: {trait.help}" + (f" Your {counted} allow for it." if counted else ""))
    return [Prose("Medical effects", lines, style="aside", basis=traits)] if lines else []
