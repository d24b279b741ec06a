"""What an author begins with: a commented scenario, and a JSON Schema by which an editor checks it."""

import json
from typing import Any

import msgspec

from whitecell.engine.game import Game
from whitecell.engine.packs import bids, pictures, positions, spreadsheets
from whitecell.engine.packs.bundle import about
from whitecell.engine.packs.rulesets import STARTER, Header

Schema = dict[str, Any]

_SINGLE = ["string", "number", "boolean"]
_TRUTHS = [True, False, "yes", "no", "on", "off"]


def schema_name(game: Game[Any, Any]) -> str:
    return f"{game.id}.schema.json"


def worked_example(game: Game[Any, Any]) -> str:
    if (path := game.folder / STARTER).exists():
        return path.read_text("utf-8")
    return (
        f"game: {game.id}\nname: My scenario\nbase: {about(game).full}\n# Add the keys that are to differ.\n"
    )


def starter_text(game: Game[Any, Any]) -> str:
    """The game's line comes first, as the encoding is judged by that."""
    first, _, rest = worked_example(game).partition("\n")
    return f"{first}\n# yaml-language-server: $schema={schema_name(game)}\n{rest}"


def schema_text(game: Game[Any, Any]) -> str:
    return json.dumps(pack_schema(game), indent=1, ensure_ascii=False) + "\n"


def pack_schema(game: Game[Any, Any]) -> Schema:
    """The data's own, loosened: a pack gives only what differs, and null removes a key."""
    (header, data), parts = msgspec.json.schema_components([Header, game.data_type])
    keys: Schema = {}
    for reference in (header, data):
        keys |= _loosened(parts.pop(reference["$ref"].rpartition("/")[2]))["properties"]
    for key in pictures.picture_keys(game):
        keys[key] = {"anyOf": [keys[key], {"type": "string"}]}
    keys["game"] = {"const": game.id}
    keys["base"] = {"enum": list(about(game).scenarios), "description": "The scenario that it builds on."}
    keys[bids.KEY] = {"type": "string", "description": "A side and what it is given, such as “west 3”."}
    keys[positions.KEY] = {
        "type": "object",
        "description": "Paths of /mod adjust, set as one change before play begins.",
        "additionalProperties": {"type": [*_SINGLE, "object", "null"]},
    }
    if game.unit_table:
        keys[spreadsheets.KEY] = {"type": "string", "description": "A CSV file's name, or its rows."}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Whitecell pack for {about(game).title}",
        "type": "object",
        "required": ["game"],
        "properties": keys,
        "additionalProperties": False,
        "$defs": {name: _loosened(each) for name, each in parts.items()},
    }


def _loosened(schema: Schema) -> Schema:
    loose = {
        key: value for key, value in schema.items() if key not in ("required", "default", "propertyNames")
    }
    for key in ("anyOf", "prefixItems"):
        loose |= {key: list(map(_loosened, loose[key]))} if key in loose else {}
    if isinstance(loose.get("items"), dict):
        # One value may stand for a list of one.
        item = _loosened(loose["items"])
        return {"anyOf": [loose | {"items": item}, item]}
    if "properties" in loose:
        uploaded = pictures.LOADED if "jpeg" in loose["properties"] else ()
        given = {name: _removable(each) for name, each in loose["properties"].items() if name not in uploaded}
        return loose | {"properties": given, "additionalProperties": False}
    if isinstance(loose.get("additionalProperties"), dict):
        return loose | {"additionalProperties": _removable(loose["additionalProperties"])}
    if loose.get("type") == "boolean":
        return {key: value for key, value in loose.items() if key != "type"} | {"enum": _TRUTHS}
    # An editor takes `0412` and `no` for a number and a truth, where the loader goes by the type.
    return loose | {"type": _SINGLE} if loose.get("type") == "string" else loose


def _removable(schema: Schema) -> Schema:
    described = {"description": schema["description"]} if "description" in schema else {}
    return described | {"anyOf": [_loosened(schema), {"type": "null"}]}
