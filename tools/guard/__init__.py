"""Shows whether two commits play alike. docs/changing-the-code.md says how to use it."""
