"""What the area games share: a map of land and sea, moves, transport, battles, money and a computer player.

A game lists its own steps, and answers the questions in `World`. See docs/area-kit.md.
"""
