"""Each power's own rules."""
