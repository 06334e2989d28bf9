"""RuneQuest, third edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="rq3",
    title="RuneQuest III",
    edition="Third edition",
    pitch="A culture, a parent’s trade and years of honest work.",
    accent="#11636A",
    dark_accent="#72CFD0",
)
