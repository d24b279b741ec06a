"""The database's format. Step N takes it from version N - 1 to N, and never changes once released."""

import sqlite3
from collections.abc import Callable

from whitecell.store.upgrades import to_format_3

APPLICATION_ID = 0x57484345

MIGRATIONS: list[str] = [
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE servers (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE people (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE direct_channels (user_id INTEGER PRIMARY KEY, channel_id INTEGER, closed_at REAL);
    CREATE TABLE packs (
        server_id INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,
        about TEXT NOT NULL, base TEXT, content BLOB NOT NULL, PRIMARY KEY (server_id, key)
    );

    CREATE TABLE tables (
        id INTEGER PRIMARY KEY, server_id INTEGER NOT NULL, channel_id INTEGER, open INTEGER NOT NULL,
        due REAL, body BLOB NOT NULL
    );
    CREATE UNIQUE INDEX tables_by_channel ON tables (channel_id) WHERE channel_id IS NOT NULL;
    CREATE INDEX tables_by_server ON tables (server_id, open);
    CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
    CREATE TABLE members (
        user_id INTEGER NOT NULL, table_id INTEGER NOT NULL, playing INTEGER NOT NULL,
        PRIMARY KEY (table_id, user_id)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_user ON members (user_id, playing);

    CREATE TABLE rulesets (digest TEXT PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE matches (id INTEGER PRIMARY KEY, ruleset TEXT NOT NULL, snapshot BLOB NOT NULL);
    CREATE TABLE journal (
        match_id INTEGER NOT NULL, seq INTEGER NOT NULL, user_id INTEGER, at REAL NOT NULL,
        entry BLOB NOT NULL, position BLOB NOT NULL, PRIMARY KEY (match_id, seq)
    );
    CREATE TABLE results (
        match_id INTEGER NOT NULL, server_id INTEGER NOT NULL, game TEXT NOT NULL, at REAL NOT NULL,
        seat TEXT NOT NULL, user_id INTEGER, score REAL NOT NULL
    );
    CREATE INDEX results_by_server ON results (server_id, at);
    CREATE INDEX results_by_match ON results (match_id);
    CREATE TABLE audit (
        id INTEGER PRIMARY KEY, server_id INTEGER NOT NULL, at REAL NOT NULL, body BLOB NOT NULL
    );
    CREATE INDEX audit_by_server ON audit (server_id, at);

    CREATE TABLE interactions (id TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
    CREATE TABLE memos (
        key TEXT PRIMARY KEY, table_id INTEGER NOT NULL, user_id INTEGER NOT NULL, at REAL NOT NULL,
        body BLOB NOT NULL
    );
    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT, table_id INTEGER NOT NULL, user_id INTEGER NOT NULL,
        nonce TEXT NOT NULL, body BLOB NOT NULL
    );
    CREATE INDEX outbox_by_lane ON outbox (table_id, user_id, id);
    """,
    "CREATE TABLE inbox (table_id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
    """
    ALTER TABLE packs ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE results ADD COLUMN side TEXT;
    ALTER TABLE results ADD COLUMN credited INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE results ADD COLUMN began INTEGER NOT NULL DEFAULT 1;
    UPDATE results SET side = seat;
    ALTER TABLE tables ADD COLUMN ended_in INTEGER;
    ALTER TABLE tables ADD COLUMN ended_at REAL;
    CREATE INDEX tables_by_ending ON tables (ended_in, ended_at) WHERE ended_in IS NOT NULL;
    CREATE TABLE posts (
        table_id INTEGER NOT NULL, user_id INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (table_id, user_id)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE drafts (
        table_id INTEGER NOT NULL, user_id INTEGER NOT NULL, seat TEXT NOT NULL, armed INTEGER NOT NULL,
        body BLOB NOT NULL, PRIMARY KEY (table_id, user_id, seat)
    ) WITHOUT ROWID;
    ALTER TABLE packs ADD COLUMN attachments BLOB;
    CREATE TABLE link_keys (
        table_id INTEGER NOT NULL, user_id INTEGER NOT NULL, key BLOB NOT NULL,
        PRIMARY KEY (table_id, user_id)
    ) WITHOUT ROWID
    """,
]
REWRITES: dict[int, Callable[[sqlite3.Connection], None]] = {3: to_format_3}
"""By version: what follows its script in the same transaction, for the JSON that rows hold."""
