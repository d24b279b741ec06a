"""`verify` on the export of a version whose rules were not today's."""

import json

import msgspec
import pytest

from tests.journals import Played
from whitecell.cli import main
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import TamperedError, verify
from whitecell.engine.matches.record import encode
from whitecell.engine.rules.dice import derive


@pytest.fixture(scope="module")
def played():
    return Played().play_to(150)


@pytest.fixture
def export(played):
    return json.loads(played.export()) | {"made_by": "0.0.9"}


def check(export):
    return verify(read_export(json.dumps(export).encode(), "game.json"))


def first_roll(export, draw):
    return next(
        (entry, index, roll)
        for entry in export["journal"][1:]
        for index, roll in enumerate(entry.get("rolls", ()))
        if ("drawn" in roll) == draw
    )


def test_it_is_replayed_whole_where_the_rules_are_the_same(export):
    assert check(export).not_replayed == []


def test_what_other_rules_played_is_named_and_the_rest_is_replayed(export, tmp_path, capsys):
    rolls = sum(len(entry.get("rolls", ())) for entry in export["journal"])
    export["journal"][4]["text"] = "an order that is gone"
    export["journal"][8]["lines"] = [{"text": "Other words."}]
    found = check(export)
    assert (found.not_replayed, found.dice + found.draws) == ([5, 9], rolls)
    (file := tmp_path / "game.json").write_text(json.dumps(export))
    main(["verify", str(file)])
    assert "Not replayed: 2 of the 150 entries (5 and 9)" in capsys.readouterr().out


def test_the_same_file_fails_if_it_claims_to_be_todays(played):
    export = json.loads(played.export())
    export["journal"][4]["text"] = "an order that is gone"
    with pytest.raises(TamperedError, match="Entry 5 cannot be played again"):
        check(export)


def test_other_steps_for_the_same_turn_are_no_difference():
    played = Played().play_to(20)
    stored = msgspec.msgpack.decode(played.positions[5])
    played.positions[5] = encode(stored | {"stack": stored["stack"] * 2, "steps_ended": 999})
    assert check(json.loads(played.export()) | {"made_by": "0.0.9"}).not_replayed == []


@pytest.mark.parametrize("draw", [False, True])
def test_a_changed_roll_fails_even_in_an_entry_that_is_not_replayed(export, draw):
    entry, _, roll = first_roll(export, draw)
    entry["text"], roll["value"] = "an order that is gone", roll["value"] % roll["sides"] + 1
    with pytest.raises(TamperedError, match=f"Entry {entry['seq']}, .* but the secret gives"):
        check(export)


def test_a_die_that_was_given_other_sides_to_fit_its_new_value_fails(export):
    entry, index, roll = first_roll(export, draw=False)
    roll.update(sides=5, value=derive(export["keys"][0]["secret"], entry["seq"], "", index, 5))
    entry["lines"] = [{"text": "Other words."}]
    with pytest.raises(TamperedError, match=r"of 5, but the secret gives . of 6"):
        check(export)


def test_a_draw_that_names_another_card_fails(export):
    first_roll(export, draw=True)[2]["drawn"] = "The Ace of Spades"
    with pytest.raises(TamperedError, match="is The Ace of Spades"):
        check(export)
