"""A bid: what the weaker side is given to make a game even."""

import re
from typing import Any

from msgspec import Struct

from whitecell.engine import names
from whitecell.engine.game import Game
from whitecell.engine.rules.play import Play

KEY = "bid"


class Bid(Struct, frozen=True):
    side: str
    amount: int


def side_names(game: Game[Any, Any], data: object) -> dict[str, str]:
    """A side of one seat goes by that seat's name."""
    seats: dict[str, list[str]] = {}
    for seat, name in game.seats(data).items():
        seats.setdefault(game.side(data, seat), []).append(name)
    return {side: own[0] if len(own) == 1 else side.capitalize() for side, own in seats.items()}


def read_amount(game: Game[Any, Any], data: object, text: str) -> int:
    """Raises `ValueError`."""
    if (bidding := game.bidding(data)) is None:
        raise ValueError("This game has no bids.")
    found = re.fullmatch(r"\+?([0-9]{1,6})(?![0-9.,])\D*", text.strip())
    if not found or int(found[1]) > bidding.most:
        raise ValueError(f"A bid is from 0 to {bidding.amount(bidding.most)}, not {names.quote(text)}.")
    return int(found[1])


def read_bid(game: Game[Any, Any], data: object, text: str) -> Bid:
    """`allies 12`, or `allies +12 IPC`. Raises `ValueError`."""
    sides = side_names(game, data)
    if not (found := re.fullmatch(r"(\D+?)[\s:]*([+-]?[0-9].*)", text.strip()[:100])):
        raise ValueError(f"A bid is a side and a number, such as “{list(sides)[-1]} 3”.")
    meant = names.meant(found[1], sides, {side: [name] for side, name in sides.items()})
    if len(meant) != 1:
        raise ValueError(names.unknown("side", found[1], sides))
    return Bid(meant[0], read_amount(game, data, found[2]))


def worded(game: Game[Any, Any], data: object, bid: Bid) -> str:
    bidding = game.bidding(data)
    assert bidding
    return f"The bid is {bidding.amount(bid.amount)} for {side_names(game, data)[bid.side]}. {bidding.terms}"


def grant(game: Game[Any, Any], play: Play[Any, Any], bid: Bid) -> None:
    if bid.amount:
        play.say(worded(game, play.data, bid))
        game.grant_bid(play, bid.side, bid.amount)
