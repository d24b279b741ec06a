"""Checks request bodies against Discord's OpenAPI description, if a copy lies beside the repository."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

SPEC_FILE = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi" / "openapi.json"


def available():
    return SPEC_FILE.exists()


def violations(request):
    """How a request departs from the description; nothing if there is no description."""
    if not available() or request.json is None:
        return []
    where = f"{request.method} {request.path}"
    template = next((template for pattern, template in _routes() if pattern.fullmatch(request.path)), None)
    validator = _validator(template, request.method.lower())
    if validator is None:
        return [f"{where}: Discord takes no JSON body here"]
    errors = () if validator.is_valid(request.json) else validator.iter_errors(request.json)
    return [f"{where}: {error.instance_path}: {error.message[-300:]}" for error in errors]


def assert_valid(requests):
    broken = [violation for request in requests for violation in violations(request)]
    assert not broken, "\n".join(broken)


@cache
def _spec():
    spec = json.loads(SPEC_FILE.read_text(encoding="utf-8"))
    # Discord also takes an id as a number, which is how discord.py sends some.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _routes():
    """Each path's pattern, the most literal first."""
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), template) for template in templates]


@cache
def _validator(template, method):
    operation = _spec()["paths"].get(template, {}).get(method, {})
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    return body and Draft202012Validator({**body["schema"], "components": _spec()["components"]})
