"""W85-13: assault."""
