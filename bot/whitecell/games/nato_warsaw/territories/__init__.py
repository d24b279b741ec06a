"""The territorial rules."""
