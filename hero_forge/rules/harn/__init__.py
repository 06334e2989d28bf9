"""HarnMaster II: Bill Gant's 1992 house rules for the first edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="harn",
    title="HarnMaster II",
    edition="Bill Gant’s 1992 house rules",
    pitch="Not the 1996 second edition. Most tables come from the third.",
    accent="#285694",
    dark_accent="#96BDF2",
)
