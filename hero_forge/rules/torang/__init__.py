"""The Torang Engine."""

from hero_forge.engine.about import About

ABOUT = About(
    id="torang",
    title="Torang Engine",
    edition="Glorantha’s Lunar Empire",
    pitch="A cult, four Runes and a family past decide who you are.",
    accent="#96285E",
    dark_accent="#F0A0C6",
    credits=(
        "The Torang Engine belongs to its author, who publishes it at torang.godlearners.com. Glorantha "
        "and its names belong to Chaosium Inc. and Moon Design Publications. Skill bases, most equipment "
        "figures and some spell levels come from the OpenQuest System Resource Document (D101 Games, "
        "© 2021 Newt Newport with Paul Mitchener, openquestrpg.com/srd), licensed CC BY 4.0; names and "
        "prices were changed. Rune traits, two cults’ missing spells and other spell levels follow fan "
        "data for Mythras and RuneQuest (worldofgeese/mythras-chargen, ToferC/runequest, "
        "Irulka/Runequest-Web)."
    ),
)
