"""RuneQuest: Adventures in Glorantha, the unpublished fourth edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="rqaig",
    title="RuneQuest: AiG",
    edition="Adventures in Glorantha, 1993 draft",
    pitch="Pick a profession, then spend your background choices.",
    accent="#8F420E",
    dark_accent="#F2AB74",
    credits=(
        "RuneQuest: Adventures in Glorantha is an unpublished manuscript, and its authors’ copyright. "
        "RuneQuest and Glorantha are trademarks of their owners and only identify the game. Most tables "
        "are stand-ins, or names and figures from the RuneQuest IV playtest drafts, RuneQuest III, and "
        "fans’ data for later games, chiefly ToferC/runequest, Irulka/Runequest-Web and "
        "worldofgeese/mythras-chargen. Powered by BRP: some masses are from Basic Roleplaying: Universal "
        "Game Engine, by Chaosium Inc., under the ORC License."
    ),
)
