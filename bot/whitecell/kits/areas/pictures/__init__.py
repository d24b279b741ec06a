"""Drawing an area map and the units on it."""
