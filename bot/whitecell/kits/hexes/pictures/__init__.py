"""Drawing hex maps: the window onto a grid, ground, overlays, labels and unit symbols."""
