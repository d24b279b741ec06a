"""W85-12 and 14: indirect fire."""
