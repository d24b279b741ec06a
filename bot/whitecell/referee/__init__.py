"""Tables, seats, moderation and clocks: the application, with no Discord in it."""
