"""The computer's levels, its search, and self-play."""
