"""The examples in the docs work, and their links lead somewhere."""

import re
from pathlib import Path

import pytest

from whitecell.chat.commands import all_commands
from whitecell.engine.packs.rulesets import read_pack

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_library_example_plays_a_game(capsys):
    exec(example("library.md", "python"), {})
    assert "not your move" in (printed := capsys.readouterr().out) and "wins" in printed


def test_the_example_pack_loads():
    assert read_pack(example("packs.md", "yaml").encode(), "example.yaml").name == "Thin line"


def test_every_command_is_described():
    playing, moderating = (
        (ROOT / "docs" / page).read_text("utf-8") for page in ("playing.md", "moderating.md")
    )
    for command in all_commands():
        assert f"`/{command.name}`" in playing
        assert all(f"`{part.name}`" in moderating for part in getattr(command, "commands", ()))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert not [target for target in targets if not (page.parent / target).exists()]
