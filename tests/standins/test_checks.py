"""The checks on request bodies catch what they should."""

from types import SimpleNamespace

import pytest

from tests.standins import limits, schema

MESSAGES, CALLBACK, COMMANDS = (
    "/channels/1/messages",
    "/interactions/1/t/callback",
    "/applications/1/commands",
)


def request(path, body):
    return SimpleNamespace(method="POST", path=path, json=body)


def layout(*components):
    return {"flags": limits.COMPONENTS_V2, "components": list(components)}


def text(length):
    return {"type": 10, "content": "x" * length}


def row(*components):
    return {"type": 1, "components": list(components)}


def button(custom_id="a", label="Go"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def select(count, label="x"):
    return {"type": 3, "custom_id": "s", "options": [{"label": label, "value": str(n)} for n in range(count)]}


def gallery(alt):
    return {"type": 12, "items": [{"media": {"url": "attachment://a.png"}, "description": alt}]}


@pytest.mark.parametrize(
    ("path", "limit", "body"),
    [
        (MESSAGES, 2000, lambda n: {"content": "x" * n}),
        (MESSAGES, 25, lambda n: {"content": "x", "nonce": "n" * n}),
        (
            MESSAGES,
            6000,
            lambda n: {"embeds": [{"description": "x" * 4000}, {"description": "x" * (n - 4000)}]},
        ),
        (MESSAGES, 4000, lambda n: layout(text(2000), {"type": 17, "components": [text(n - 2000)]})),
        (MESSAGES, 40, lambda n: layout({"type": 17, "components": [text(1)] * (n - 1)})),
        (MESSAGES, 0, lambda n: layout(text(1)) | {"content": "x" * n}),
        (MESSAGES, 0, lambda n: layout(text(1)) | {"attachments": [{"id": 0, "filename": "a.png"}] * n}),
        (MESSAGES, 5, lambda n: layout(row(*(button(str(i)) for i in range(n))))),
        (MESSAGES, 1, lambda n: layout(row(*[button()] * n))),
        (MESSAGES, 80, lambda n: layout(row(button(label="x" * n)))),
        (MESSAGES, 100, lambda n: layout(row(button("x" * n)))),
        (MESSAGES, 25, lambda n: layout(row(select(n)))),
        (MESSAGES, 100, lambda n: layout(row(select(1, "x" * n)))),
        (MESSAGES, 1024, lambda n: layout(gallery("x" * n))),
        (CALLBACK, 2000, lambda n: {"type": 4, "data": {"content": "x" * n}}),
        (CALLBACK, 25, lambda n: {"type": 8, "data": {"choices": [{"name": "x", "value": "x"}] * n}}),
        (CALLBACK, 45, lambda n: {"type": 9, "data": {"title": "x" * n}}),
        (COMMANDS, 100, lambda n: [{"name": "a", "options": [{"name": "b", "description": "x" * n}]}]),
    ],
)
def test_a_limit_can_be_reached_but_not_passed(path, limit, body):
    assert limits.violations(request(path, body(limit))) == []
    assert len(limits.violations(request(path, body(limit + 1)))) == 1


@pytest.mark.skipif(
    not schema.available(), reason="Discord's OpenAPI description is not beside the repository"
)
def test_the_schema_refuses_a_malformed_body():
    assert schema.violations(request(MESSAGES, layout(row(button())))) == []
    assert schema.violations(request(MESSAGES, layout(row(button() | {"style": 99}))))


def test_without_the_schema_nothing_is_checked(monkeypatch, tmp_path):
    monkeypatch.setattr(schema, "SPEC_FILE", tmp_path / "missing.json")
    assert schema.violations(request(MESSAGES, {"content": 5})) == []
