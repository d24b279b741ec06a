"""What passes between the bot and a worker."""

import pickle
from typing import NamedTuple

from whitecell.engine.errors import OrderError

LENGTH_BYTES = 4


class Failure(NamedTuple):
    trace: str
    refusal: OrderError | None


class UnknownRuleset(NamedTuple):
    """Asks for the job again with its ruleset, which is larger than most positions."""


def framed(value: object) -> bytes:
    body = pickle.dumps(value)
    return len(body).to_bytes(LENGTH_BYTES) + body
