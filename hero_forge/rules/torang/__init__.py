"""The Torang Engine."""

from hero_forge.engine.about import About, Primer

ABOUT = About(
    id="torang",
    title="Torang Engine",
    edition="Glorantha’s Lunar Empire",
    pitch="A cult, four Runes and a family past decide who you are.",
    accent="#96285E",
    dark_accent="#F0A0C6",
    primer=Primer(
        "You live in the Lunar Empire of Glorantha, a bronze-age world where the gods are real.",
        "Skills are percentages. To succeed, roll 1 to 100 (D100) at or under your skill.",
        "Nearly everyone knows small spells. A cult, which serves one god, adds mightier Rune Magic.",
    ),
)
