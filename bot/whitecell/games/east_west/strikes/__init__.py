"""The missile and air phase."""
