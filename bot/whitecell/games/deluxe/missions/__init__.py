"""The special missions phase."""
