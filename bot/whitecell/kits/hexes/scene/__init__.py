"""The parts of a hex map's scene. Neighbouring centres are 100 map units apart."""
