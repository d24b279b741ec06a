"""The board and a hand, as scenes."""
