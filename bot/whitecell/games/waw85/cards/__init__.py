"""W85-4 to 7: the formation deck's cards."""
