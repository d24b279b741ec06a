"""W85-2 and 3: the sequence of play."""
