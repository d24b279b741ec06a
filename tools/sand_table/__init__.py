"""Fits the weights of World at War 85's `hard` player by self-play. See docs/computer.md."""
