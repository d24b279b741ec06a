"""Battles, from the declared attack to the conquest."""
