"""The Battle Generator (W85-17)."""
