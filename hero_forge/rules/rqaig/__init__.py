"""RuneQuest: Adventures in Glorantha, the unpublished fourth edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="rqaig",
    title="RuneQuest: AiG",
    edition="Adventures in Glorantha, 1993 draft",
    pitch="Pick a profession, then spend your background choices.",
    accent="#8F420E",
    dark_accent="#F2AB74",
)
