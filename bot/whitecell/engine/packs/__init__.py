"""Rules as data: YAML files, laid over one another and checked against a game's schema."""
