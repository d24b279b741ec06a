"""NATO vs. WARSAW: the Cold War on an area map of the world."""
