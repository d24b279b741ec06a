# The handicap comes from self-play: see docs/games/ww3.md.
tokens:
  nato: {ground: 15}
