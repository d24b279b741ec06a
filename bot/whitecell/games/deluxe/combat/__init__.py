"""Resolving combat."""
