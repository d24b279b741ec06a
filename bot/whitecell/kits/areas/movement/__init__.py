"""Planning a move and making it."""
