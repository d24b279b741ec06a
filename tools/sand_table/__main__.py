"""Fits the weights from a rough first guess, and writes them into the source. It takes about 20 minutes."""

import textwrap
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tools.sand_table.fit import Fit
from tools.sand_table.starts import starts
from whitecell.games.waw85.computer import sand_table

STARTS, STEPS, DUEL = 320, 900, 2000
RATES, CURIOSITY = (0.02, 0.004), (0.0025, 0.001)
"""At the first step, and at the last."""
SOURCE = '''"""The two networks' weights. `python -m tools.sand_table` writes this file."""

from whitecell.games.waw85.computer.sand_table.judgement import Network


def _rows(text: str) -> list[list[float]]:
    return [[float(weight) for weight in row.split()] for row in text.split(";")]


# fmt: off
TACTICS = {}
AIMS = {}
'''


def written(network):
    def rows(layer):
        text = "; ".join(" ".join(f"{weight:.2f}" for weight in row) for row in layer)
        return f'    _rows("""\n{textwrap.fill(text, 110)}\n"""),\n'

    return f"Network(\n{rows(network.hidden)}{rows(network.output)})"


def main():
    fit = Fit(starts(STARTS))
    guess = fit.player(best=True)
    for rate, curiosity in tqdm(np.geomspace(*zip(RATES, CURIOSITY, strict=True), STEPS), unit="step"):
        fit.step(rate, curiosity)
    best = fit.player(best=True)
    path = Path(sand_table.__file__).with_name("fitted.py")
    path.write_text(SOURCE.format(written(best.tactics), written(best.aims)), encoding="utf-8")
    print(f"The weights beat the first guess in {fit.duel(best, guess, DUEL):.0%} of {DUEL} games.")


if __name__ == "__main__":
    main()
