"""W85-1: the map, the counters and the charts."""
