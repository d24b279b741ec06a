import shutil

import pytest

from tools.guard.checkouts import ROOT
from tools.guard.comparing import compare
from tools.guard.recordings import Size

ONE_GAME = Size(range(1), 0, 80)


def copy_code(folder):
    shutil.copytree(ROOT / "bot", folder / "bot", ignore=shutil.ignore_patterns("chat", "local", "referee"))
    shutil.copytree(ROOT / "rules" / "ww3", folder / "rules" / "ww3")
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "images").symlink_to(ROOT / "images")
    return folder


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return copy_code(tmp_path_factory.mktemp("old"))


def test_the_same_code_plays_the_same(old):
    found = compare(old, ROOT, "ww3", "standard", ONE_GAME)
    assert (found.games, found.differing) == (2, 0) and found.orders > 80


def test_a_changed_rule_is_shown_at_the_first_order_that_meets_it(old, tmp_path):
    setup = copy_code(tmp_path) / "rules" / "ww3" / "setup.yaml"
    setup.write_text(
        setup.read_text("utf-8").replace("intelligence_draw: 3", "intelligence_draw: 4"), "utf-8"
    )
    found = compare(old, tmp_path, "ww3", "standard", ONE_GAME, ["picture"])
    assert found.differing and ": order " in found.first.splitlines()[0]
    assert any(line.startswith("+") and "draw 4 cards" in line for line in found.first.splitlines())


def test_a_changed_refusal_is_noticed(old, tmp_path):
    with (copy_code(tmp_path) / "bot" / "whitecell" / "__init__.py").open("a") as module:
        module.write("OrderError.__str__ = lambda error: 'No.'\n")
    found = compare(old, tmp_path, "ww3", "standard", ONE_GAME, ["picture"])
    assert found.differing == 2 and '+  "refused": "No."' in found.first
