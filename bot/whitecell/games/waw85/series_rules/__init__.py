"""W85-16: the other series rules."""
