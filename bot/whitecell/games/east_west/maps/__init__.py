"""The maps and their countries."""
