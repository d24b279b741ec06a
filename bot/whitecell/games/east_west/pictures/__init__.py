"""Drawing the maps and what stands on them."""
