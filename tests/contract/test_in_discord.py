"""Every installed game, in its largest scenario, through the commands that all games share."""

from random import Random

import pytest

from tests.contract.test_contract import GAMES
from whitecell.engine.exports import read_export
from whitecell.engine.exports.verification import verify

TAPS = 25


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_tapping_looking_moderating_and_exporting(club, game):
    player, rng = club.first, Random(0)
    await club.start(player, game=game)
    panel = await player.slash("hand", where="dm")
    for _ in range(TAPS):
        if (await club.match()).result:
            break
        panel = await player.tap_at_random(panel, rng, lambda box: "".join(rng.sample("123456789", 3)))
        if not any(custom_id.startswith(("form:", "home:")) for custom_id in panel.buttons.values()):
            panel = await player.slash("hand", where="dm")
    for command in ("board", "status", "log", "help", "rules", "standing", "dice", "games"):
        assert (await player.slash(command)).text
    for place in (await player.complete("board", "place", ""))[:1]:
        assert (await player.slash("board", place=place)).files
    assert await club.moderator.complete("mod adjust", "path", "")
    if not (await club.match()).result:
        await club.moderator.confirmed("mod end")
    (content,) = (await player.slash("export")).files.values()
    assert verify(read_export(content, "export")).entries > 1
