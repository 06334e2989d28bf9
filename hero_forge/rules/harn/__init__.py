"""HarnMaster II: Bill Gant's 1992 house rules for the first edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="harn",
    title="HarnMaster II",
    edition="Bill Gant’s 1992 house rules",
    pitch="Not the 1996 second edition. Most tables come from the third.",
    accent="#285694",
    dark_accent="#96BDF2",
    credits=(
        "HarnMaster II is Bill Gant’s set of house rules (1992). Harn and HarnMaster belong to the estate of "
        "N. Robin Crossby and to Columbia Games. Most table figures are those of the third or Gold edition, "
        "as fans transcribed them: toastygm/HarnMaster-3-FoundryVTT, tlcjwb/roll20-character-sheets, "
        "danstruthers/hydra-16, jpmiii/Roll20harn, SNSTRUTHERS/danlang, Hashcode/Harn-GameMaster, "
        "Streamweaver/harn-tools (with prices from lythia.com) and harn.shoutwiki.com. No text or code of "
        "theirs is used."
    ),
)
