"""W85-9 and 11: movement."""
