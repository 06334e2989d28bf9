"""The line under the name, such as "A hunter from Pikarayd, with a limp"."""

from functools import cache

from hero_forge.engine.text.words import capitalised, slug, with_article
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import OCCUPATIONS

_ANYONE = "Adventurer"
_CALLINGS = {"Lost": "lost soul", "Slave": "former slave"}
_LANDS_WITH_THE = ("isle_of_the_purple_towns", "sighing_desert", "weeping_waste")

_WORDINGS = {
    "hair": {
        "{}": "bald",
        "{}-haired": "black, brown, curly, grey, long, red",
        "with a {}": "bald crown",
        "with a {} head": "shaven",
        "with {} hair": "blond, braided, dirty, glossy, lice-ridden, lustrous, matted, oily, perfumed, "
        "receding, spiky, very long, wavy",
        "in a {}": "wig",
    },
    "facial_hair": {
        "with {}": "arched eyebrows, enormous mustachios, no eyebrows, sideburns, thick eyebrows",
        "with a {}": "braided beard, bushy beard, goatee, long beard, patterned beard, scented beard",
        "with eyebrows that meet": "single brow",
    },
    "face": {
        "{}": "wide-eyed",
        "{}-faced": "pale",
        "with {}": "black eyes, blue eyes, bright eyes, broken teeth, brown eyes, earrings, even teeth, "
        "fleshy lips, grey eyes, hairy ears, high cheekbones, jagged teeth, large eyes, long eyelashes, "
        "pointed teeth, prominent incisors, sensuous lips, stained teeth, thin lips, tiny ears, "
        "white teeth, yellow teeth",
        "with a {}": "broken nose, double chin, hooked nose, large nose, nose ring, pointed chin, pug nose, "
        "round face, turned-up nose, weak chin",
        "with an {}": "enormous chin, eye patch",
        "with a {} face": "deeply tanned, tattooed",
        "with a {} on the face": "birthmark, scar",
        "with a pockmarked face": "pockmarked skin",
        "with a warty face": "warts",
        "gap-toothed": "gap in teeth",
    },
    "expression": {
        "{}": "bright-eyed, squinting",
        "with a {} look": "bemused, cringing, curious, dour, drunken, friendly, guarded, haughty, meek, "
        "mischievous, naïve, pleasant, proud, seductive, sneaky",
        "with an {} look": "adoring, alluring, arrogant",
        "with a {} gaze": "piercing",
        "with an {} manner": "outgoing",
        "with a leer": "leering",
        "with a sneer": "sneering",
    },
    "clothes": {
        "{}": "barefoot",
        "in {}": "fine boots, sandals, uniform",
        "in a {}": "conical hat, peaked hat, wide hat",
        "in an {}": "armoured hat",
        "in {} clothes": "expensive, fashionable, garish, gaudy, ill-fitting, new, overdecorated, prim, "
        "ragged, rich, satiny, subdued, utilitarian, vulgar",
        "in form-fitting clothes": "formfitting",
        "in clothes of an {}": "ancient style",
        "never dressed for the weather": "wrong for the weather",
        "wearing a badge": "bearing a badge",
        "hung with trinkets": "many trinkets",
    },
    "bearing": {
        "{}": "clumsy, graceful, jaunty, languid, nimble, plodding, pushy, slouching, sprightly, swaggering",
        "with a {} air": "casual, confident, fearful, humble, reserved, sensual, wary, weary",
        "with an {} air": "angry, ethereal",
        "with a {} bearing": "military, stiff",
        "with a {} walk": "swaying",
        "with a {} manner": "yielding",
    },
    "speech": {
        "{}": "mumbling, soft-spoken",
        "with a {} voice": "deep, demanding, faint, hesitant, high-pitched, musical, nasal, raspy, sensual, "
        "sharp, shrill, smooth, strong, throaty, whining",
        "with an {} voice": "affected, aggressive, imperious",
        "with an accent": "accented",
        "with a drawl": "drawling",
        "{} of speech": "slow",
        "hard to understand": "unintelligible",
    },
    "arms_and_hands": {
        "{}": "left-handed",
        "with {}": "bulging biceps, calloused hands, knobby elbows, large knuckles, long arms, "
        "long fingernails, one finger missing, pointed elbows, pointed fingernails, uneven arms",
        "with {} arms": "brawny, deeply tanned, hairless, hairy, muscular, slender, smooth-skinned, "
        "tattooed, very hairy",
        "with {} hands": "unlined",
        "with an {}": "extra finger",
        "with a {} on one arm": "scar",
        "with a birthmark on one arm": "birthmark visible",
        "with very pale arms": "very pale skin",
        "with ringed fingers": "rings",
        "wearing {}": "bangles",
    },
    "torso": {
        "{}": "broad-shouldered, curvy, lean, muscular, potbellied, short, sinewy, sleek, slender, "
        "slim-hipped, svelte, tall, tanned, thin, willowy",
        "with a {}": "belly ring, flat stomach, high waist, long torso, shrunken chest",
        "with a {} chest": "hairless, narrow, tattooed, very hairy",
        "with a {} body": "very pale",
        "with a {} on the chest": "prominent scar",
        "with a birthmark on the chest": "birthmark visible",
        "with a much-scarred body": "many scars",
        "with {}": "no navel",
        "barrel-chested": "barrel-like",
        "{}set": "thick",
        "all skin and bone": "skeletal",
    },
    "legs_and_feet": {
        "with {}": "calloused feet, heavily muscled legs, knobby knees, one toe missing, very long legs, "
        "very short legs",
        "with {} legs": "deeply tanned, hairless, hairy, muscular, sleek, smooth, tanned, tattooed, "
        "very hairy",
        "with a {}": "limp, toe ring",
        "with an {}": "extra toe",
        "with a {} on one leg": "scar",
        "with a birthmark on one leg": "birthmark visible",
        "with {} on the legs": "burn scars",
        "with much-scarred legs": "many scars",
        "with very pale legs": "very pale skin",
        "with weathered legs": "weathered skin",
    },
}
"""How the table's features are said, by kind. One word goes before the calling, and more go at the end."""


def subtitle(hero: Adventurer) -> str:
    """A feature in the player's or a campaign's own words follows as it was written."""
    if not (hero.role or hero.homeland or hero.feature):
        return ""
    who = _calling(hero)
    if home := hero.homeland:
        who += f" from {'the ' if home.id in _LANDS_WITH_THE else ''}{home.name}"
    wording = _wordings().get(slug(hero.feature))
    if wording is None:
        return " · ".join(filter(None, [_opening(who), hero.feature]))
    return _opening(f"{who}, {wording}" if " " in wording else f"{wording} {who}")


@cache
def _wordings() -> dict[str, str]:
    return {
        slug(f"{kind} {name}"): template.format(name)
        for kind, templates in _WORDINGS.items()
        for template, names in templates.items()
        for name in names.split(", ")
    }


def _calling(hero: Adventurer) -> str:
    """What the player typed keeps its capitals, and so does the name in "Priest of Arioch"."""
    role = hero.role or _ANYONE
    if role != _ANYONE and not any(row.short_name == role for row in hero.tables[OCCUPATIONS]):
        return role
    trade, of, name = role.partition(" of ")
    return _CALLINGS.get(role) or trade.lower() + of + name


def _opening(words: str) -> str:
    has_one = words.casefold().startswith(("a ", "an ", "the "))
    return capitalised(words if has_one else with_article(words))
