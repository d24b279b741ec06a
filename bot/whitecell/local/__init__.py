"""The no-token mode: the real bot in a simulated Discord, played in a browser."""
