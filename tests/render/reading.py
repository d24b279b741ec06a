"""What a person can read in a scene's picture."""

from whitecell.engine.scenes.scene import LEGIBLE
from whitecell.engine.scenes.shapes import Stamps, Text
from whitecell.render.layout import lay_out
from whitecell.render.picture import listed
from whitecell.render.windows import windows


def laid_out(scene):
    window = windows(scene)[-1]
    return window, lay_out(window, scene.pieces, scene.focus or scene.action)


def legible_words(scene):
    """Each text of the pieces and of the list that is at least 10 pixels high on a phone."""
    window, laid = laid_out(scene)
    figures = [(each.look.figure, each.scale) for each in laid]
    figures += [(figure, 1) for row in listed(scene, window, laid) for figure in row]
    return {text for figure, scale in figures for text in _texts(figure, scale)}


def _texts(figure, scale):
    for shape in figure.shapes:
        if isinstance(shape, Stamps):
            yield from _texts(shape.figure, scale)
        elif isinstance(shape, Text) and shape.size * scale >= 0.9 * LEGIBLE:
            yield shape.text
