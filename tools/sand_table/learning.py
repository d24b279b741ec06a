"""Gradient steps on a network of one hidden layer."""

import numpy as np

from whitecell.games.waw85.computer.sand_table.judgement import Network


class Learner:
    """Climbs by Adam."""

    def __init__(self, inputs, hidden, biases, rng):
        self.layers = [
            rng.normal(0, 1 / inputs**0.5, (hidden, inputs + 1)).astype(np.float32),
            np.column_stack([np.zeros((len(biases), hidden)), biases]).astype(np.float32),
        ]
        self.average = [layer.copy() for layer in self.layers]
        """Over the latest steps, which evens out their noise."""
        self._moments = [[np.zeros_like(layer) for layer in self.layers] for _ in range(2)]
        self._steps = 0
        self._spread = None

    def network(self, averaged=False):
        return Network(*(layer.astype(float) for layer in (self.average if averaged else self.layers)))

    def _hidden(self, inputs):
        return np.maximum(0, inputs @ self.layers[0][:, :-1].T + self.layers[0][:, -1])

    def answer(self, inputs):
        return self._hidden(inputs) @ self.layers[1][:, :-1].T + self.layers[1][:, -1]

    def whiten(self, surprises):
        """Terms that go together, or that seldom differ, would otherwise be learnt slowly."""
        spread = surprises.T @ surprises / len(surprises)
        self._spread = spread if self._spread is None else 0.9 * self._spread + 0.1 * spread
        values, vectors = np.linalg.eigh(self._spread)
        return (vectors / np.sqrt(np.maximum(0, values) + 0.02 * values.mean())) @ vectors.T

    def climb(self, inputs, slopes, rate, whitening=None):
        """`slopes` are the gradient at the outputs. With a `whitening`, they step in its coordinates."""
        hidden = self._hidden(inputs)
        back = (slopes @ self.layers[1][:, :-1]) * (hidden > 0)
        gradients = [
            np.column_stack([back.T @ inputs, back.sum(0)]),
            np.column_stack([slopes.T @ hidden, slopes.sum(0)]),
        ]
        self._steps += 1
        for place, gradient in enumerate(gradients):
            turned = place and whitening is not None
            gradient = whitening @ gradient if turned else gradient
            first, second = (moments[place] for moments in self._moments)
            first += 0.15 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            step = first / (1 - 0.85**self._steps) / (np.sqrt(second / (1 - 0.99**self._steps)) + 1e-8)
            self.layers[place] += rate * (whitening @ step / whitening.diagonal().mean() if turned else step)
            self.average[place] += 0.03 * (self.layers[place] - self.average[place])
