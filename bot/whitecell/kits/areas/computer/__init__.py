"""A computer player for any area game. It plans a phase on a copy, and gives it as one text."""
