"""The area kit's computer player, with this edition's factories, politics and special missions."""
