"""A Discord bot that referees wargames."""
