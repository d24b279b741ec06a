import pytest

from whitecell import Match
from whitecell.engine.errors import FileError
from whitecell.engine.packs.changes import changes
from whitecell.engine.packs.rulesets import build_ruleset, read_pack
from whitecell.engine.resources import RULES

PACK = """\
game: ww3
name: "Thin line"
base: balanced
tokens:
  nato: {air: 12}
war_cards:
  nato:
    ICBM's: {type: Z, score: 3}
    Redeployment: null
    Ivan's Café: {type: G, score: 4}
options:
  cumulative_bonus: yes
"""


def data_of(content):
    pack = read_pack(content.encode() if isinstance(content, str) else content, "pack.yaml")
    return pack.name, build_ruleset(pack.game, pack=pack).data


def error_of(content):
    with pytest.raises(FileError) as caught:
        data_of(content)
    return caught.value


def test_a_pack_changes_adds_and_removes():
    name, data = data_of(PACK)
    deck = data.deck("nato")
    assert (name, data.start("nato").air, data.start("nato").naval) == ("Thin line", 12, 20)
    assert data.start("nato").ground > 10 and data.options.cumulative_bonus
    assert deck["ICBM's"].score == 3 and "Redeployment" not in deck and deck["Ivan's Café"].score == 4


@pytest.mark.parametrize(
    "content",
    [
        PACK.encode("utf-8-sig"),
        PACK.replace("\n", "\r\n").encode(),
        PACK.replace("\n", "\r").encode(),
        PACK.encode("utf-16"),
        PACK.encode("utf-16-be"),
        PACK.encode("cp1252"),
        PACK.replace('"Thin line"', "“Thin line”").replace("'s", "’s").encode(),
        PACK.replace("game: ww3", "Game: WW3").replace("nato", "NATO").replace("ICBM", "icbm").encode(),
        PACK.replace("cumulative_bonus: yes", "Cumulative Bonus: TRUE").replace("  ", "\u00a0 ").encode(),
        f"```yaml\n{PACK}```\n".encode(),
        f"---\n{PACK}\n---\n".encode(),
    ],
)
def test_ordinary_files_load_like_clean_ones(content):
    assert data_of(content) == data_of(PACK)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Año €5", "§7 ±1 × 2°", "ÄÖÜ", "Größe", "½ way"])
def test_a_name_with_symbols_is_read_as_written_in_each_encoding(name, encoding):
    assert data_of(f"game: ww3\nname: {name}\n".encode(encoding))[0] == name


@pytest.mark.parametrize("name", ["no", "NO", "010", "1e3", "2026-01-02", "on"])
def test_a_name_stays_the_text_that_was_written(name):
    title, data = data_of(
        f"game: ww3\nname: {name}\nwar_cards: {{nato: {{{name}: {{type: G, score: 010}}}}}}"
    )
    assert title == name and data.deck("nato")[name].score == 10


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("tokens:\n  nato:\n    grund: 3", 4, "Did you mean “ground”?"),
        ("tokns: {}", 2, "Did you mean “tokens”?"),
        ("war_cards:\n  nato:\n    Ambsuh: {score: 3}", 4, "Did you mean “Ambush”?"),
        ("war_cards:\n  nato:\n    Ambsuh: null", 4, "Did you mean “Ambush”?"),
        ("war_cards:\n  nato:\n    Ambush: {type: Q}", 4, "no card type “Q”"),
        ("war_cards:\n  nato:\n    A, B: {type: G}", 4, "cannot be typed"),
        ("war_cards:\n  nato:\n    Ambush: {type: V}", 4, "needs both"),
        ("war:\n  hand_limit: -1", 3, "at least 0"),
        ("war:\n  hand_limit: 1,5", 3, "whole number"),
        ("war:\n  hand_limit: [1]", 3, "single value"),
        ("crisis:\n  war_at: 290", 3, "War might never come"),
        ("escalation:\n  12: dudd", 3, "Did you mean “dud”?"),
        ("base: balance", 2, "Did you mean “balanced”?"),
        ("format: 3", 2, "reads up to 2"),
        ("war: {}\nwar: {}", 3, "given twice: here and on line 2"),
        ("war:\n  hand_limit: 1\n  Hand limit: 2", 4, "given twice"),
        ("war:\n\thand_limit: 1", 3, "tab"),
        ("war: *missing", 2, "no anchor"),
        ("---\ngame: ww3", 3, "second document"),
        ("war: !!python/object/apply:os.getcwd []", 2, "must be a mapping"),
    ],
)
def test_an_error_gives_the_file_the_line_and_the_cause(body, line, cause):
    error = error_of(f"game: ww3\n{body}\n")
    assert str(error).startswith(f"pack.yaml, line {line}: ") and cause in str(error)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"- a", "game: ww3"),
        (b"name: x", "lacks “game”"),
        (b"game: ww4", "Did you mean “ww3”?"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"#" * (2 * 2**20 + 1), "over 2 MB"),
        (b"a: " + b"x" * 20_001, "over 20,000 characters"),
        (b"a: " + b"[" * 10**6, "over 30 levels"),
        (b"a: [" + b"1," * 200_000 + b"]", "over 200,000"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)),
            "over 200,000",
        ),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)), "over 30 levels"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_what_is_no_pack_or_too_big_is_refused(content, cause):
    assert cause in str(error_of(content))


RUSSIA = "game: nato_warsaw\nland:\n  Russia:\n    value: 9\n    forces:{}\n"


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (RUSSIA.format(""), 5),
        (RUSSIA.format("  # to do"), 5),
        ("format: 2\n" + RUSSIA.format(""), 6),
        ("game: nato_warsaw\nland: {Russia: {forces: , value: 9}}", 2),
        ("game: nato_warsaw\nland: {Russia: {forces}}", 2),
        ("game: nato_warsaw\nland:\n  Russia:\n  value: 9", 3),
        ("game: ww3\noptions:\n", 2),
    ],
)
def test_a_blank_is_refused_with_its_line_and_the_way_out(content, line):
    error = str(error_of(content))
    assert error.startswith(f"pack.yaml, line {line}: ") and "is blank" in error and "write null" in error


@pytest.mark.parametrize(
    "content", [RUSSIA.format(" null"), RUSSIA.format(" ~"), "format: 1\n" + RUSSIA.format("")]
)
def test_null_removes_and_so_does_a_blank_in_format_1(content, tmp_path):
    (path := tmp_path / "pack.yaml").write_text(content)
    assert Match.new("nato-warsaw").view(None)["board"]["areas"]["Russia"]["units"]
    assert not Match.new("nato-warsaw", path).view(None)["board"]["areas"]["Russia"]["units"]


def test_the_assumed_format_holds_only_where_the_file_names_none():
    stored = read_pack(RUSSIA.format("").encode(), "pack.yaml", assumed_format=1)
    assert build_ruleset(stored.game, pack=stored).data.land["Russia"].forces == ""
    with pytest.raises(FileError, match="is blank"):
        read_pack(("format: 2\n" + RUSSIA.format("")).encode(), "pack.yaml", assumed_format=1)


def changes_of(content):
    return changes(read_pack(content.encode(), "pack.yaml"))


def test_changes_are_against_the_base_with_removals_first():
    removed, *others = changes_of(PACK)
    assert removed.startswith("war_cards.nato.Redeployment: removed (was {type: ")
    assert "tokens.nato.air: 12 (was 15)" in others and len(others) == 5
    assert "war_cards.nato.Ivan's Café: added ({type: G, score: 4})" in others
    assert "options.cumulative_bonus: yes (was no)" in others


def test_a_value_that_is_only_spelt_anew_is_no_change():
    assert changes_of("game: ww3\nTokens: {NATO: {air: 015}}\noptions: {cumulative_bonus: off}") == []


def test_a_number_set_to_zero_is_changed_and_not_removed():
    assert changes_of("game: nato_warsaw\nunits: {tank: {attack: 0}}") == ["units.tank.attack: 0 (was 3)"]


def test_a_list_that_is_replaced_by_a_shorter_one_counts_as_a_removal():
    first, second = changes_of("game: nato_warsaw\nunits: {infantry: {attack: 2}, tank: {aliases: [arm]}}")
    assert first.startswith("units.tank.aliases: [arm] (was [") and "infantry.attack: 2 (was 1)" in second


def test_a_whole_scenario_is_summed_up_and_its_changes_to_the_game_are_listed():
    scenario = (RULES / "waw85/scenarios/tank-meeting.yaml").read_text("utf-8")
    changed, summary = changes_of(f"game: waw85\n{scenario}\ntypes: {{t72: {{cost: 99}}}}")
    assert changed.startswith("types.t72.cost: 99 (was ")
    assert summary.startswith("A whole scenario. ") and "formations: " in summary
