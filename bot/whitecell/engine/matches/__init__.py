"""Running one match, and what is saved of it."""
