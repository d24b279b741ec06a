"""What a game's rule code works with."""
