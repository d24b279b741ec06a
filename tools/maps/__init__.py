"""Builds the games' maps from real geography. See docs/maps.md."""
