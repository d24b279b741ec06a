"""The games. Each is found through the `whitecell.games` entry point."""
