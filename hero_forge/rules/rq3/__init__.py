"""RuneQuest, third edition."""

from hero_forge.engine.about import About, Primer

ABOUT = About(
    id="rq3",
    title="RuneQuest III",
    edition="Third edition",
    pitch="A culture, a parent’s trade and years of honest work.",
    accent="#11636A",
    dark_accent="#72CFD0",
    primer=Primer(
        "An ancient world of tribes and cities. Your people, and your years of work, give you your skills.",
        "To succeed, roll 1 to 100 (D100) at or under your skill. Each limb is wounded separately.",
        "Nearly everyone has some: spirit magic from shamans, divine magic from gods, or sorcery.",
    ),
)
