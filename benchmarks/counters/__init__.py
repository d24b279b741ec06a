"""What counts as a blunder: a module for each game, as `benchmarks.blunders` describes."""
