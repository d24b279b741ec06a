"""The bot's log: one JSON object a line, or plain text for a person at a terminal."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

from whitecell.referee.errors import trace_of

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")
_FIELDS = ("table", "reference")
_CONNECTING = ("discord.client", "discord.shard")
"""They log a traceback for each connection that fails, which is no bug."""
HIDDEN = "[hidden]"


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool, token: str) -> None:
        super().__init__()
        self._as_json, self._token = as_json, token

    def format(self, record: logging.LogRecord) -> str:
        message = _INTERACTION_TOKEN.sub(rf"\1{HIDDEN}", record.getMessage())
        if self._token:
            message = message.replace(self._token, HIDDEN)
        # Also for a library's records: an error's own message could name a card.
        error = record.exc_info[1] if record.exc_info else None
        if error and record.name in _CONNECTING:
            message, error = f"{message} ({type(error).__name__})", None
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
            **{field: getattr(record, field, None) for field in _FIELDS},
            "trace": trace_of(error) if error else getattr(record, "trace", None),
        }
        if self._as_json:
            return json.dumps({key: value for key, value in entry.items() if value is not None})
        line = f"{entry['time']} {record.levelname} {record.name}: {message}"
        return f"{line}\n{entry['trace']}" if entry["trace"] else line


def start_logging(log_format: str, token: str) -> None:
    handler = logging.StreamHandler()
    as_json = log_format == "json" or (log_format == "auto" and bool(token) and not sys.stderr.isatty())
    handler.setFormatter(_Formatter(as_json, token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("whitecell").setLevel(logging.INFO)
