"""Declaring an order, and giving it by typing or by menus."""
