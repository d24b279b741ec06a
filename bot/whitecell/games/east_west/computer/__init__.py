"""The computer player. It works from one seat's sight, as a person would."""
