"""RuneQuest: Adventures in Glorantha, the unpublished fourth edition."""

from hero_forge.engine.about import About, Primer

ABOUT = About(
    id="rqaig",
    title="RuneQuest: AiG",
    edition="Adventures in Glorantha, 1993 draft",
    pitch="Pick a profession, then spend your background choices.",
    accent="#8F420E",
    dark_accent="#F2AB74",
    primer=Primer(
        "Glorantha is a bronze-age world of living myth. You start with a people and a profession.",
        "To succeed, roll 1 to 100 (D100) at or under your skill. Each limb is wounded separately.",
        "Yours comes from a god, from spirits or from sorcery. More of it leaves less for skills and wealth.",
    ),
)
