"""Packs made from a game's schema, and what a pack that passes `check` owes. The soak uses these too."""

import json
from collections import defaultdict
from functools import cache
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as types

from whitecell import Match
from whitecell.engine.errors import FileError
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.orders.forms import forms
from whitecell.engine.packs.changes import changes
from whitecell.engine.packs.rulesets import build_ruleset, read_pack
from whitecell.engine.registry import find_game
from whitecell.engine.rules.dice import Key
from whitecell.render.picture import paint

LISTS = (types.ListType, types.VarTupleType, types.SetType, types.FrozenSetType)
ODD_TEXTS = ("", "Nowhere", "0", "x" * 40, "a b " * 90, "Ünï-ç 日本", "two\nlines")
EDITS = (4, 12, 24)
"""How many are tried on a pack. Those that `check` refuses are left out."""


class Site(NamedTuple):
    """A place in a scenario's data that a pack can change."""

    path: tuple[str | int, ...]
    kind: types.Type
    value: Any
    """None for a field that is left at its default."""


def _bare(kind):
    return _bare(kind.type) if isinstance(kind, types.Metadata) else kind


def _parts(kind, value):
    """Each part of a value: its key, its name in the schema, its type and its own value."""
    if isinstance(kind, types.UnionType):
        return [part for each in kind.types for part in _parts(_bare(each), value)]
    if isinstance(value, dict) and isinstance(kind, types.StructType):
        return [(each.encode_name, each.name, each.type, value.get(each.encode_name)) for each in kind.fields]
    if isinstance(value, dict) and isinstance(kind, types.DictType):
        return [(key, "*", kind.value_type, item) for key, item in value.items()]
    if isinstance(value, list) and isinstance(kind, LISTS):
        return [(index, "*", kind.item_type, item) for index, item in enumerate(value)]
    if isinstance(value, list) and hasattr(kind, "fields"):
        return [(at, at, kind.fields[at].type, item) for at, item in enumerate(value)]
    if isinstance(value, list) and isinstance(kind, types.TupleType):
        return [(at, at, kind.item_types[at], item) for at, item in enumerate(value)]
    return []


class Schema:
    """A scenario's data by the fields of its schema, so that a rare field is changed as often as any."""

    def __init__(self, game, scenario):
        data = build_ruleset(game, scenario).data
        self.data = msgspec.json.decode(msgspec.json.encode(data))
        self.sites = defaultdict(list)
        self.tables = defaultdict(list)
        """For each name, the tables that have it as a key: their other keys could stand in its place."""
        self._walk((), (), types.type_info(game.data_type), self.data)
        self.fields = list(self.sites)

    def _walk(self, field, path, kind, value):
        if isinstance(value, dict) and isinstance(kind, types.DictType):
            keys = list(value)
            for key in keys:
                self.tables[key].append(keys)
        for key, name, part, item in _parts(kind, value):
            self.sites[(*field, name)].append(Site((*path, key), _bare(part), item))
            self._walk((*field, name), (*path, key), _bare(part), item)

    def edits(self, field, rng):
        """Paths with their new values. Often many entries change alike, so that play meets one of them."""
        sites = self.sites[field]
        path, value = self._edit(field, site := rng.choice(sites), rng)
        if path != site.path or value is None or rng.random() < 0.5:
            return [(path, value)]
        share = rng.choice([0.3, 1])
        return [(path, value), *((other.path, value) for other in sites if rng.random() < share)]

    def _edit(self, field, site, rng):
        """None removes what is there."""
        if site.value is not None and rng.random() < (0.3 if field[-1] == "*" else 0.05):
            return site.path, None
        if isinstance(site.value, dict) and site.value and isinstance(site.kind, types.DictType):
            if rng.random() < 0.25:
                return site.path, dict.fromkeys(site.value)
            key = self.invent(site.kind.key_type, field, rng, rng.choice(list(site.value)))
            entry = rng.choice([*[rng.choice(list(site.value.values()))] * 2, None])
            return (*site.path, str(key)), entry or self.invent(site.kind.value_type, (*field, "*"), rng)
        if isinstance(site.value, list) and site.value and isinstance(site.kind, LISTS):
            items = site.value
            more = self.invent(site.kind.item_type, (*field, "*"), rng, rng.choice(items))
            return site.path, rng.choice([[], items[:1], items[::-1], items * 2, items * 30, [*items, more]])
        return site.path, self.invent(site.kind, field, rng, site.value)

    def invent(self, kind, field, rng, now=None):
        """A value that fits the type, as often as not at one end of its range."""
        kind = _bare(kind)
        if isinstance(kind, types.UnionType):
            return self.invent(rng.choice(kind.types), field, rng, now)
        if isinstance(kind, types.BoolType):
            return not now
        if isinstance(kind, types.LiteralType):
            return rng.choice(kind.values)
        if isinstance(kind, types.IntType | types.FloatType):
            least, most = -(10**11) if kind.ge is None else kind.ge, 10**11 if kind.le is None else kind.le
            return rng.choice([least, least, most, most, max(least, min(most, rng.randrange(8)))])
        if isinstance(kind, types.StrType):
            return self._text(field, rng, now)
        return self._collection(kind, field, rng)

    def _collection(self, kind, field, rng):
        if isinstance(kind, types.DictType):
            key = self.invent(kind.key_type, (), rng)
            return {str(key): self.invent(kind.value_type, (*field, "*"), rng)}
        if isinstance(kind, LISTS):
            count = (kind.min_length or 0) + rng.randrange(3)
            return [self.invent(kind.item_type, (*field, "*"), rng) for _ in range(count)]
        if isinstance(kind, types.TupleType):
            return [self.invent(each, (*field, at), rng) for at, each in enumerate(kind.item_types)]
        if isinstance(kind, types.NamedTupleType) or getattr(kind, "array_like", False):
            return [self.invent(each.type, (*field, at), rng) for at, each in enumerate(kind.fields)]
        if isinstance(kind, types.StructType):
            given = [each for each in kind.fields if each.required or rng.random() < 0.15]
            return {each.encode_name: self.invent(each.type, (*field, each.name), rng) for each in given}
        return None

    def _text(self, field, rng, now):
        """Mostly a name that the data uses in such a place, since `check` refuses most others."""
        used = [site.value for site in self.sites.get(field, ()) if isinstance(site.value, str)]
        like = now or (rng.choice(used) if used else None)
        if like in self.tables and rng.random() < 0.6:
            return rng.choice(rng.choice(self.tables[like]))
        if used and rng.random() < 0.6:
            return rng.choice(used)
        return rng.choice(ODD_TEXTS if rng.random() < 0.6 else list(self.tables))

    def body(self, edits):
        """Mappings merge and lists do not, so a change within a list gives the whole list."""
        body = {}
        for path, value in edits:
            body = _laid(body, self.data, path, value)
        return body


def _laid(over, under, path, value):
    if not path:
        return value
    key, *rest = path
    if isinstance(under, list):
        items = list(over if isinstance(over, list) and len(over) == len(under) else under)
        items[key] = _whole(under[key], _laid({}, under[key], rest, value))
        return [item for item in items if item is not None]
    over = over if isinstance(over, dict) else {}
    return {**over, key: _laid(over.get(key), (under or {}).get(key), rest, value)}


def _whole(under, over):
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    merged = under | {key: _whole(under.get(key), value) for key, value in over.items()}
    return {key: value for key, value in merged.items() if value is not None}


schema_of = cache(Schema)


def generated_pack(game, scenario, seed):
    """The text of a pack that passes `check`. One that does not must be refused with a `FileError`."""
    schema, rng, kept = schema_of(find_game(game), scenario), Random(seed), []

    def text(edits):
        return json.dumps({"game": game, "base": scenario, **schema.body(edits)}, ensure_ascii=False)

    # Options bring in rules that play would not reach otherwise.
    options = [field for field in schema.fields if field[0] == "options" and rng.random() < 0.3]
    for field in [*options, *rng.choices(schema.fields, k=rng.choice(EDITS))]:
        edits = [*kept, *schema.edits(field, rng)]
        try:
            read_pack(text(edits).encode(), "pack.yaml")
        except FileError:
            continue
        except Exception as error:
            error.add_note(text(edits))
            raise
        kept = edits
    return text(kept)


def check_pack(text, seed, orders, pictures=True, level="normal"):
    """Starts it, draws it, and has the computer play it, with a random order now and then."""
    pack, rng = read_pack(text.encode(), "pack.yaml"), Random(seed)
    changes(pack)
    game, ruleset = pack.game, build_ruleset(pack.game, pack=pack)
    match = Match.loads(Match(Umpire.start(ruleset, Key.new(0, seed))[0]).dumps())
    list(game.references(ruleset.data))
    for count in range(orders):
        if match.result:
            break
        seat = rng.choice(match.waiting())
        if count % 10 == 0:
            view = match._umpire.view(seat)
            assert match.view(seat)["prompt"]["text"] and game.summary(view) and game.headline(view)
            assert any(form.order.step for form in forms(game.orders, view)), "nothing to tap"
        match.order(seat, match.suggest(seat, rng) if rng.random() < 0.25 else match.advise(seat, level))
    if pictures:
        view = match._umpire.view(rng.choice(match.seats))
        places = [None, *(place.value for place in game.places(view))]
        assert paint(game.scene(view, rng.choice([None, rng.choice(places)]))).png
