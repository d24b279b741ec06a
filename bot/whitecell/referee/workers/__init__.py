"""Thinking and drawing, in processes of their own so that neither holds up an order."""
