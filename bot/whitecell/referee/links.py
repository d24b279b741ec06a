"""Links to the live map. A link only says who is asking: what they may see is looked up at each request."""

import base64
import hmac
import re
import struct
from typing import NamedTuple

from whitecell.referee.change import Caller
from whitecell.referee.desk import Desk
from whitecell.referee.errors import RefusedError
from whitecell.referee.seats import held_seats
from whitecell.store import link_keys
from whitecell.store.letters import Letter
from whitecell.store.link_keys import SPECTATORS
from whitecell.store.records import Person, Table

DAYS_VALID = 14
DAY = 86400
SIGNATURE_BYTES = 16
_CLAIM = struct.Struct(">qqI")
_TOKEN = re.compile(r"[\w-]{48}", re.ASCII)


class ShutOutError(RefusedError):
    """It never says why, as a forged link must look like one that has been revoked."""

    def __init__(self) -> None:
        super().__init__("This link no longer opens the game. In Discord, /map gives you a fresh one.")


class Bearer(NamedTuple):
    table_id: int
    user_id: int
    """Or `SPECTATORS`."""


async def for_player(desk: Desk, table: Table, user_id: int) -> str | None:
    """Only ever to be sent privately. It stays the same all day."""
    if not desk.public_url or user_id not in table.players:
        return None
    return await _link(desk, table.id, user_id, int(desk.uptime.wall() // DAY) + DAYS_VALID)


async def for_spectators(desk: Desk, table: Table) -> str | None:
    """It stays in the channel, so it does not expire."""
    return await _link(desk, table.id, SPECTATORS, 2**32 - 1) if await _can_be_watched(desk, table) else None


async def _link(desk: Desk, table_id: int, user_id: int, last_day: int) -> str:
    claim = _CLAIM.pack(table_id, user_id, last_day)
    signed = claim + _signature(await link_keys.obtain(desk.db, table_id, user_id), claim)
    # A browser sends what follows the # to no server, so it is in no log and no referrer.
    return f"{desk.public_url}/#{base64.urlsafe_b64encode(signed).decode()}"


def _signature(key: bytes, claim: bytes) -> bytes:
    return hmac.digest(key, claim, "sha256")[:SIGNATURE_BYTES]


async def bearer_of(desk: Desk, token: str) -> Bearer:
    if not _TOKEN.fullmatch(token):
        raise ShutOutError
    signed = base64.urlsafe_b64decode(token)
    claim, signature = signed[: _CLAIM.size], signed[_CLAIM.size :]
    table_id, user_id, last_day = _CLAIM.unpack(claim)
    key = await link_keys.find(desk.db, table_id, user_id)
    if not (
        key
        and hmac.compare_digest(signature, _signature(key, claim))
        and desk.uptime.wall() // DAY <= last_day
    ):
        raise ShutOutError
    return Bearer(table_id, user_id)


async def admit(desk: Desk, table: Table, user_id: int, caller: Caller | None) -> None:
    """Without a `caller` it is judged as a delivery is."""
    if user_id == SPECTATORS:
        welcome = await _can_be_watched(desk, table)
    else:
        welcome = user_id in table.players and await desk.may_see(table, user_id, caller)
    if not welcome:
        raise ShutOutError


async def _can_be_watched(desk: Desk, table: Table) -> bool:
    if not desk.public_url or table.spectators_barred:
        return False
    invited = bool(table.spectators_invited) and not seats_not_inviting(table)
    return invited or await desk.access.is_public(table.server_id, table.channel_id)


def seats_not_inviting(table: Table) -> list[str]:
    return [seat for seat in table.seats if table.people_in(seat) and seat not in table.spectators_invited]


async def revoke(desk: Desk, user_id: int) -> None:
    """At every table. Each panel gets a new link."""
    for table_id in await link_keys.tables_of(desk.db, user_id):
        async with desk.change(table_id) as change:
            link_keys.remove(change.batch, table_id, user_id)
            if change.table.open and user_id in change.table.players:
                change.send(Letter("panel"), user_id)


async def invite_spectators(desk: Desk, caller: Caller, table_id: int, welcome: bool) -> Table:
    async with desk.change(table_id, caller) as change:
        table = change.table
        own = held_seats(table, caller.user_id)
        if await desk.access.is_public(table.server_id, table.channel_id):
            raise RefusedError(
                "This channel is open to the whole server, so only a moderator decides, with /mod map."
            )
        table.spectators_invited = [
            seat for seat in table.spectators_invited if seat not in own
        ] + own * welcome
        if not welcome:
            link_keys.remove(change.batch, table_id, SPECTATORS)
        wish = "asks for" if welcome else "does not want"
        change.announce(
            [Person(caller.user_id), f" {wish} a spectators' link. Every player must ask, with /map."]
        )
        return table
