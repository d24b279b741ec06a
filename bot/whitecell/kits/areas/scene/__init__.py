"""An area game's board as a scene."""
