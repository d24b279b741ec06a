"""All that can need somebody's agreement. A motion is stored while it waits, so its fields are a format."""
