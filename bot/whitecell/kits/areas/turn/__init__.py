"""The order of a turn, and its phases."""
