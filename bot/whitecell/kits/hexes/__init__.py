"""Flat-topped hex maps: names, neighbours, hexsides, straight lines and cheapest paths."""
