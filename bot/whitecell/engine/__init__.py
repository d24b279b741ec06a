"""Matches, steps, orders, views, dice and rule packs. Knows no game."""
