"""Movement and transfers."""
