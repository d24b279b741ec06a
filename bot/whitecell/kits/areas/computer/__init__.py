"""A computer player for any area game. It plans a whole phase on a copy of its sight, and gives it as one text."""
