"""What anybody can ask about the position."""
