"""Paints a scene with Pillow. It knows no game."""
