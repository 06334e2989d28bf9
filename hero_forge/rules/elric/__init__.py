"""Elric!, which is also Stormbringer's fifth edition."""

from hero_forge.engine.about import About, Primer

ABOUT = About(
    id="elric",
    title="Elric!",
    edition="Stormbringer, 5th edition",
    pitch="Quick to make. Trade body for power, then pick a side.",
    accent="#573C9E",
    dark_accent="#BDAAF7",
    primer=Primer(
        "You seek your fortune in the Young Kingdoms, while Law and Chaos fight over them.",
        "To succeed, roll 1 to 100 (D100) at or under your skill. A fifth of it or less is a critical.",
        "It needs a Power (POW) of 16, and each spell that you learn draws you nearer to Chaos.",
    ),
)
