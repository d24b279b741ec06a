"""A battle's chances."""
