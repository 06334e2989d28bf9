"""The pages outside the manual. Help's own tests follow the manual's links."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOR_CONTRIBUTORS = sorted((ROOT / "contributing").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *FOR_CONTRIBUTORS]


def links(page):
    return re.findall(r"\]\(([^):]+)\)", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_arrives(page):
    for link in links(page):
        file, _, heading = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not heading or heading in anchors(target), link


def test_contributing_leads_to_every_page_for_contributors():
    assert {f"contributing/{page.name}" for page in FOR_CONTRIBUTORS} <= set(links(ROOT / "CONTRIBUTING.md"))
