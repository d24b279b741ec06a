"""Rewrites of what rows hold, from one format of the database to the next."""

import codecs
import json
import sqlite3
import time
from typing import Any

import msgspec

from whitecell.store.roster import Roster, Tenure

Json = dict[str, Any]


def to_format_3(connection: sqlite3.Connection) -> None:
    _rewrite_tables(connection)
    for server_id, key, content in connection.execute("SELECT server_id, key, content FROM packs").fetchall():
        sql = "UPDATE packs SET content = ? WHERE server_id = ? AND key = ?"
        connection.execute(sql, (_in_utf_8(content), server_id, key))
    for row_id, user_id, body in connection.execute("SELECT id, user_id, body FROM outbox").fetchall():
        letter = msgspec.json.encode(_letter(json.loads(body), user_id))
        connection.execute("UPDATE outbox SET body = ? WHERE id = ?", (letter, row_id))


def _in_utf_8(pack: bytes) -> bytes:
    """The text that 0.1.0 read from a pack, with a BOM if its encoding could be taken for another."""
    if pack.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        text = pack.decode("utf-32")
    elif pack.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = pack.decode("utf-16")
    elif 0 in pack[:2]:
        text = pack.decode("utf-16-le" if pack[0] else "utf-16-be")
    else:
        try:
            text = pack.decode()
        except UnicodeDecodeError:
            text = pack.decode("cp1252")
    text = text.rstrip("\x1a").replace("\ufeff", "")
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _letter(old: Json, user_id: int) -> Json:
    """An account that was on its way goes as a notice."""
    if lines := old.get("lines"):
        text = "\n".join(line["text"] for line in lines)
        return {"kind": "notice", "text": [text], "ping": old.get("ping", []), "forced": True, "silent": True}
    if user_id and old["kind"] in ("panel", "recap") and not old.get("echo"):
        return old | {"ping": [user_id]}
    return old | {"forced": True}


def _rewrite_tables(connection: sqlite3.Connection) -> None:
    """Format 2 kept only who had seen and held seats, so the rest is read from the journal."""
    for table_id, body in connection.execute("SELECT id, body FROM tables").fetchall():
        table = _upgraded(connection, json.loads(body))
        ended_at = table.get("ended_at")
        connection.execute(
            "UPDATE tables SET body = ?, ended_in = ?, ended_at = ? WHERE id = ?",
            (
                msgspec.json.encode(table),
                None if ended_at is None else table["channel_id"],
                ended_at,
                table_id,
            ),
        )
    for audit_id, body in connection.execute("SELECT id, body FROM audit").fetchall():
        if (entry := json.loads(body)).get("before"):
            entry["before"] = _upgraded(connection, entry["before"])
            connection.execute(
                "UPDATE audit SET body = ? WHERE id = ?", (msgspec.json.encode(entry), audit_id)
            )


def _upgraded(connection: sqlite3.Connection, table: Json) -> Json:
    if match_id := table.get("match_id"):
        table["roster"] = _roster(connection, table)
        if table["status"] == "over":
            sql = "SELECT coalesce(max(at), 0) FROM journal WHERE match_id = ?"
            (table["ended_at"],) = connection.execute(sql, (match_id,)).fetchone()
    if vote := table.pop("vote", None):
        table["votes"] = [_vote(table["seats"], vote)]
    for wait in table.get("waits", {}).values():
        wait["looked_at"] = True
        if wait.get("away"):
            wait["stopped"] = wait["since"]
    if table["status"] in ("playing", "paused"):
        table["per_question"], table["absences"] = True, _absences(connection, table)
    return {key: value for key, value in table.items() if key not in ("insiders", "past_players", "rated")}


def _absences(connection: sqlite3.Connection, table: Json) -> Json:
    """They were a person's, and are now a table's. These are not charged to the days that are allowed."""
    sql = "SELECT json_extract(CAST(body AS TEXT), '$.away_until') FROM people WHERE id = ?"
    found = {
        str(user): row[0]
        for users in table["seats"].values()
        for user in users
        for row in connection.execute(sql, (user,))
    }
    return {
        user: {"since": until, "until": until} for user, until in found.items() if (until or 0) > time.time()
    }


def _roster(connection: sqlite3.Connection, table: Json) -> Roster:
    match_id, over = table["match_id"], table["status"] == "over"
    roster = Roster(match_id, published=over, imported=not table.get("rated", True))
    scored = connection.execute("SELECT 1 FROM results WHERE match_id = ?", (match_id,)).fetchone()
    roster.set_aside = over and not scored
    seen = {int(user): seats for user, seats in table.get("insiders", {}).items()}
    sql = "SELECT seq, user_id, entry FROM journal WHERE match_id = ? ORDER BY seq"
    rows = connection.execute(sql, (match_id,))
    entries = ((seq, user, msgspec.msgpack.decode(entry)) for seq, user, entry in rows)
    orders = [(seq, user, entry["seat"]) for seq, user, entry in entries if entry["kind"] == "order"]
    for seat, holders in table["seats"].items():
        given = [(seq, user) for seq, user, by in orders if by == seat]
        # A dict keeps their order: those who have left, and then those who stay.
        past = [user for user in table.get("past_players", ()) if seat in seen.get(user, ())]
        for user in dict.fromkeys([*(user for user in past if user not in holders), *filter(None, holders)]):
            roster.begin_tenure(user, seat, 0)
            _date(roster.tenures[-1], given, user in holders, past)
        roster.orders[seat] = len(given)
        roster.moved += [seat] * bool(given)
    for user, seats in seen.items():
        for seat in seats:
            roster.show(user, seat)
    return roster


def _date(tenure: Tenure, given: list[tuple[int, int | None]], stays: bool, past: list[int]) -> None:
    """Whoever gave a seat's first order began the game there, and so did its only holder."""
    own = [seq for seq, user in given if user == tenure.user]
    first = next((user for _, user in given if user), None)
    tenure.orders = len(own)
    tenure.since = 0 if first in (None, tenure.user) or len(past) < 2 else own[0] if own else given[-1][0]
    tenure.until = None if stays else own[-1] if own else tenure.since


def _vote(seats: dict[str, list[int]], vote: Json) -> Json:
    agreed = [user for seat in vote["agreed"] for user in seats[seat] if user]
    undo = vote["kind"] == "undo"
    return {
        "id": vote["id"],
        "noun": vote["kind"],
        "motion": {"type": "Undo", "target": vote["target"]} if undo else {"type": "Draw"},
        "mover": agreed[0] if agreed else None,
        "text": ["A player asks to take back an order." if undo else "A player offers a draw."],
        "agreed": agreed,
        "waiting": [user for users in seats.values() for user in users if user and user not in agreed],
        "moderator_may": undo,
        "target": vote["target"] if undo else None,
    }
