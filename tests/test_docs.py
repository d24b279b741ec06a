"""The examples in the docs work, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from tests.packs import started
from tools import doc_pages
from whitecell import Match
from whitecell.chat.metrics import Metrics
from whitecell.cli import build_parser, main
from whitecell.cli.settings import NAMES
from whitecell.engine.packs.rulesets import read_pack
from whitecell.engine.registry import installed_games

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_library_example_plays_a_game(capsys):
    exec(example("library.md", "python"), {})
    assert "not your move" in (printed := capsys.readouterr().out) and "wins" in printed


def test_the_example_pack_loads():
    assert read_pack(example("packs.md", "yaml").encode(), "example.yaml").name == "Thin line"


def test_generated_pages_are_up_to_date():
    pages = doc_pages.pages()
    assert len(pages) == 2 * len(installed_games()) + 1
    stale = [page.name for page, text in pages.items() if page.read_text("utf-8") != text]
    assert not stale, "run: python -m tools.doc_pages"


def test_every_setting_and_metric_is_described():
    hosting = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    metrics = [each.name for each in Metrics().registry.collect() if each.name.startswith("whitecell_")]
    assert not [name for name in (*NAMES, *metrics) if f"`{name.removeprefix('whitecell_')}" not in hosting]


def test_every_command_line_in_the_docs_is_understood():
    text = "\n".join(page.read_text("utf-8").partition(doc_pages.MARK)[0] for page in PAGES)
    lines = re.findall(r"(?:^|`)whitecell( [^`\n#]*)", text, re.MULTILINE)
    whole = [words for words in map(shlex.split, lines) if words[1:] and not any(map(str.isupper, words))]
    assert len(whole) >= 5
    for words in whole:
        build_parser().parse_args(words)


def test_the_pack_pages_commands_run_and_give_its_error(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (pack := Path("thin-line.yaml")).write_text(example("packs.md", "yaml"), "utf-8")
    for line in re.findall(
        "^whitecell (.*)", page := (ROOT / "docs/packs.md").read_text("utf-8"), re.MULTILINE
    ):
        main(line.split() + ["--games", "4"] * line.startswith("simulate"))
    assert "with Thin line: 4 games" in capsys.readouterr().out
    pack.write_text(pack.read_text("utf-8").replace("tension", "tensoin"), "utf-8")
    with pytest.raises(SystemExit) as refused:
        main(["check", pack.name])
    assert str(refused.value) in page


def test_the_moderators_examples_adjust_a_game():
    match = Match.new("ww3")
    examples = re.findall(
        r"/mod adjust path: (\S+) value: (\S+)", (ROOT / "docs/moderating.md").read_text("utf-8")
    )
    for path, value in examples:
        match.adjust(path, value)
    board = match.view("nato")["board"]
    assert board["tokens"]["nato"]["ground"] == 12 and "Ambush" in str(board["hand"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert not [target for target in targets if not (page.parent / target).exists()]


def test_the_example_position_is_played():
    (_, text) = re.findall("```yaml\n(.*?)```", (ROOT / "docs/packs.md").read_text("utf-8"), re.DOTALL)
    match = started(text)
    assert match.view("ussr")["prompt"]["kind"] == "move"
    match.order("ussr", match.advise("ussr"))
