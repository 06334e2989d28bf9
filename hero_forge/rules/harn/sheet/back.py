"""The back of the sheet: the person, what is worn and owned, and the rules of a fight."""

from collections.abc import Mapping, Sequence

from hero_forge.engine.sheet.blocks import Band, Block, Cell, Column, Facts, Line, Listing, Prose
from hero_forge.engine.sheet.retold import Retold
from hero_forge.engine.sheet.texts import PENCIL, Phrase
from hero_forge.engine.text.words import DASH, listed
from hero_forge.rules.harn.birth_tables import TRAITS
from hero_forge.rules.harn.hero import Adventurer, pence
from hero_forge.rules.harn.sheet.gear import armour_pieces, gear, worn
from hero_forge.rules.harn.sheet.reference import reference_bands, treatment
from hero_forge.rules.harn.skills import Skill, fluency
from hero_forge.rules.shared.forms import MOVE

_AS_DEEP_AS_THE_TRAITS = 8  # pieces of armour, with the gear under them


def back(hero: Adventurer, before: Sequence[Band]) -> list[Band]:
    """`before` is what the front had no room for, and any magic."""
    armour, owned = armour_pieces(hero), gear(hero)
    left = [_traits(hero), treatment(hero.tables)]
    if len(worn(hero)) > _AS_DEEP_AS_THE_TRAITS:
        belongings = [Band([left, [armour]], (1, 3)), Band([owned])]
    else:
        belongings = [Band([left, [armour, *owned]], (1, 3))]
    person = Band([[_background(hero), _looks(hero), *_health(hero)]])
    return [*before, person, *belongings, *reference_bands(hero)]


def jottings(titles: Mapping[str, str]) -> Band:
    """Each title with its text, side by side. Lines with nothing on them are not worth a page."""
    blocks = [[Prose(title, text.splitlines(), blank=2, fill=True)] for title, text in titles.items()]
    return Band(blocks, spare=0 if any(titles.values()) else 2)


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
    ratings = [hero.load, drink, hero.resistance, hero.scores.numbers.get(MOVE)]
    if not hero.skills_are_open:  # a finished sheet has them among its rules, on the front
        ratings += [hero.fatigue_rate, hero.recovery]
    looks.append(("Hours of sleep", hero.sleep))
    return Facts([*looks, *((score.label, score) for score in ratings if score)])


def _traits(hero: Adventurer) -> Listing:
    def name(id: str, label: str) -> str:
        return f"{label} *" if id in hero.virtues else label

    value = Column(align="centre", style="strong")
    lines = [
        Line((name(left.id, left.label), left, right, name(right.id, right.label)))
        for left, right in hero.trait_pairs
    ]
    columns = (Column(width=3), value, value, Column(width=3, align="right"))
    basis = hero.deity, hero.tables[TRAITS]
    printed = Listing("Traits", columns, lines, note="* virtue", tight=True, basis=basis)
    singly = [Line((name(each.id, each.label), each)) for pair in hero.trait_pairs for each in pair]
    return Retold("Traits", (Column(width=3), value), singly, note=printed.note, printed=printed)


def _tongue(skill: Skill) -> str:
    """Such as "Harnic, fluent"."""
    name = skill.score.label.partition("(")[2].removesuffix(")") or skill.score.label
    return f"{name}, {fluency(skill.score.value)}"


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
        facts["Native tongue"] = _tongue(hero.tongue)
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
