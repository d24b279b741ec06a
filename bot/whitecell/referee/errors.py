"""Refusals, and the reporting of bugs without their secrets."""

import logging
import secrets
import traceback

from whitecell.store.records import Channel, Moment, Person, Text

logger = logging.getLogger(__name__)


class RefusedError(Exception):
    """Something that a person asked for cannot be done, and nothing has changed."""

    def __init__(self, *text: str | Person | Channel | Moment) -> None:
        super().__init__(*text)
        self.text: Text = list(text)


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The game has moved on since that button was made.")


class NotStartedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("This game has not started yet.")


class RepeatedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("That has been done already.")


class AnsweredError(RefusedError):
    def __init__(self) -> None:
        super().__init__("That has been answered already.")


class UnreachableError(RefusedError):
    def __init__(self) -> None:
        super().__init__("Discord is not saying who can see this game's channel. Try again in a moment.")


class TooLargeError(RefusedError):
    def __init__(self, cap: str) -> None:
        super().__init__(f"That would take more than {cap}, which is the limit. Nothing was changed.")


class AnnouncedRefusalError(Exception):
    """A refusal that is itself committed to the audit trail."""


class WorkerBugError(Exception):
    """Its argument is the trace of an error in a worker process."""


def trace_of(error: BaseException) -> str:
    """Messages are left out: `KeyError: 'Ambush'` would put a card from somebody's hand in the log."""
    trace, cause = [], error
    for _ in range(5):
        if isinstance(cause, WorkerBugError):
            trace.append(str(cause))
            break
        frames = traceback.extract_tb(cause.__traceback__)
        trace += [f"  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        trace.append(type(cause).__qualname__)
        if cause.__cause__ is None:
            break
        cause = cause.__cause__
    return "\n".join(trace)


def report_bug(error: BaseException, table_id: int | None = None) -> str:
    """Log where it happened, and return a reference to quote."""
    reference = secrets.token_hex(4).upper()
    fields = {"reference": reference, "table": table_id, "trace": trace_of(error)}
    logger.error("Bug %s at table %s", reference, table_id, extra=fields)
    return reference
