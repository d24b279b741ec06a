"""Getting the outbox to Discord."""
