"""Commands, components and delivery, with discord.py."""
