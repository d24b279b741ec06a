"""Ground unit combat."""
