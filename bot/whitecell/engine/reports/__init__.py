"""The report of a finished game, made from its journal."""
