"""The present position of a match, written as a scenario. It holds only what a spectator knows."""

from random import Random
from typing import Any

import msgspec
import yaml

from whitecell.engine import names
from whitecell.engine.errors import FileError, OrderError, passes
from whitecell.engine.matches.procedure import check_running
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs import positions
from whitecell.engine.packs.bundle import about
from whitecell.engine.packs.rulesets import build_ruleset, read_pack
from whitecell.engine.rules.adjustables import NOBODY, YES_NO, Adjustable, Adjustables, leaves
from whitecell.engine.rules.adjustments import Setting, SettingsError
from whitecell.engine.rules.dice import Key
from whitecell.engine.rules.uploads import without_uploads

MOST_ROUNDS = 4
"""One value may change another, which then needs a line of its own."""
UNWRITABLE = "This position cannot be written as a scenario."
PREAMBLE = """\
# A saved position. `whitecell check` reads it, and /mod pack adds it to a server.
# It holds no secret: hands, codes and hidden units are left out, or dealt afresh.
"""


def scenario_text(umpire: Umpire, name: str) -> str:
    """Raises `OrderError` at a moment that no scenario can begin from."""
    check_running(umpire.position)
    game, public = umpire.game, _public(umpire)
    clock = _clock(public)
    data = without_uploads(game.without_secrets(game.as_scenario(umpire.view(None))))
    base = names.find(umpire.ruleset.scenario.partition(",")[0], about(game).scenarios) or about(game).full
    pack: dict[str, Any] = {"game": game.id, "name": name, "about": umpire.headline()[:100], "base": base}
    pack |= _changed(*(msgspec.to_builtins(each) for each in (build_ruleset(game, base).data, data)))
    try:
        pack[positions.KEY] = _position(public, data, clock)
        text = PREAMBLE + _written(pack)
        read_pack(text.encode(), "")
    except SettingsError as error:
        raise OrderError(f"{UNWRITABLE} {error.faults[0][1]}") from None
    except FileError as error:
        raise OrderError(f"{UNWRITABLE} {error.cause}") from None
    return text


def can_be_saved(umpire: Umpire) -> bool:
    """Much quicker than saving it."""
    return not umpire.result and passes(_clock, _public(umpire))


def _public(umpire: Umpire) -> Umpire:
    """With secrets and dice of its own."""
    public = umpire.redeal(None, Random(0))
    public.record.keys = [Key.new(0, 0)]
    return public


def _clock(public: Umpire) -> dict[str, Any]:
    """Whose turn it is and the phase, if they could be begun afresh now."""
    clock = {}
    for path, each in public.adjustables().items():
        if isinstance(each, Adjustable) and each.restarts and each.now != NOBODY:
            clock[path] = each.now
            if each.now not in each.choices:
                raise OrderError(
                    f"A scenario cannot begin where {path} is {each.now}. Save it a little later."
                )
    try:
        public.copy().adjust_all([Setting(*each) for each in clock.items()])
    except SettingsError as error:
        raise error.faults[0][1] from None
    return clock


def _values(adjustables: Adjustables) -> dict[str, Any]:
    return {
        path: each.now
        for path, each in leaves(adjustables)
        if (each.known or not each.secret) and not each.restarts and each.now in each.choices
    }


def _unset(value: object) -> object:
    """What a path will most likely hold once another line has brought it about."""
    return 0 if isinstance(value, int) else YES_NO[1]


def _position(public: Umpire, data: object, clock: dict[str, Any]) -> dict[str, Any]:
    game, wanted = public.game, _values(public.adjustables())
    lines: dict[str, Any] = {}
    for number in range(MOST_ROUNDS):
        opening = positions.trial(game, data, {path: str(value) for path, value in lines.items()})
        reached = _values(game.adjustables(opening))
        missed = {path: value for path, value in wanted.items() if reached.get(path, _unset(value)) != value}
        if number and not missed:
            break
        # The clock may need the other lines.
        lines |= missed | clock
    return clock | {path: lines[path] for path in wanted if path in lines}


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """As a pack gives it: mappings merge, and null takes a key away."""
    changed: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            changed |= {key: inner} if (inner := _changed(old[key], value)) else {}
        elif value != old.get(key):
            changed[key] = value
    return changed


def _written(pack: dict[str, Any]) -> str:
    """The position has a line for each value, and the data has short mappings on one line."""
    plain = msgspec.json.decode(msgspec.json.encode(pack))
    parts = (
        yaml.safe_dump(
            {key: value},
            sort_keys=False,
            allow_unicode=True,
            width=200,
            default_flow_style=None if isinstance(value, dict) and key != positions.KEY else False,
        )
        for key, value in plain.items()
    )
    return "".join(parts).replace(": 'yes'\n", ": yes\n").replace(": 'no'\n", ": no\n")
