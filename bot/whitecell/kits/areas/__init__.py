"""What the area games share: a map of land and sea, moves, transport, battles, money and a computer player.

A game subclasses `World`, whose methods are the questions that its own rules may answer differently.
"""
