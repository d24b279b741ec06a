"""The order of play: rounds, and blocks of two powers."""
