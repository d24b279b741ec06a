"""W85-10: direct fire."""
