"""The live map: a page for each table, served by the bot's own process. It has no code for any one game."""
