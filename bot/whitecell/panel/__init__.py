"""What a seat sees and can do next, as data. It runs in workers, and knows neither Discord nor HTML."""
