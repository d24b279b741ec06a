"""The computer player. It works from one seat's view, as a person would."""
