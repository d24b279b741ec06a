title: Three Hills
credit: An example game for Whitecell.
blurb: Share ten companies among three hills, in secret. Two players.
primer:
  - For each hill, both sides send companies in secret and add a die. Take more hills than the enemy to win.
scenarios:
  standard: Three hills.
full: standard
