"""RuneQuest, third edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="rq3",
    title="RuneQuest III",
    edition="Third edition",
    pitch="A culture, a parent’s trade and years of honest work.",
    accent="#11636A",
    dark_accent="#72CFD0",
    credits=(
        "RuneQuest’s third edition was written by Chaosium and published by Avalon Hill. The name belongs to "
        "its owners and only identifies the game. The steps follow Tony Den’s quick reference at "
        "runequest.za.org. The figures come from fans’ tools, chiefly the makepc generator, the Roll20 "
        "sheet, Kittenjuggler’s Foundry system and the RuneQuest III Game Sheet."
    ),
)
