"""A Discord bot that referees wargames. Only the names below are public."""

from whitecell.calculator import odds
from whitecell.engine.errors import OrderError
from whitecell.match import Match

__all__ = ["Match", "OrderError", "odds"]
