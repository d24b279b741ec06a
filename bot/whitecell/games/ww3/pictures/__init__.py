"""The situation board and the card faces."""
