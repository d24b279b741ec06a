"""The map and its counters."""
