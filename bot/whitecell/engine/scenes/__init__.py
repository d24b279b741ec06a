"""A board as data. `render` paints it as a PNG, and the live map draws it in a browser."""
