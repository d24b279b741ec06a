"""Facilities, spending income, and repairs."""
