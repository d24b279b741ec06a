"""The lobby: what will be played, and by whom."""

from whitecell.chat import limits
from whitecell.chat.markup import person, plain
from whitecell.chat.screen import Button, Choice, Screen, Style, component_id
from whitecell.chat.screens.auction import add_auction
from whitecell.chat.screens.common import holders
from whitecell.engine.packs import bids
from whitecell.engine.packs.manual import about
from whitecell.engine.packs.nodes import key_of
from whitecell.engine.packs.rulesets import Ruleset, game_options
from whitecell.engine.players.levels import LEVELS
from whitecell.engine.registry import installed_games
from whitecell.referee import auctions
from whitecell.referee.desk import Desk
from whitecell.referee.lobbies import deadline_under, shown_ruleset
from whitecell.referee.pace import pace_label, terms
from whitecell.store import servers
from whitecell.store.records import COMPUTER, Pace, Table

PACES: list[tuple[Pace, int | None, int]] = [
    ("live", None, 0),
    ("live", 15, 0),
    ("post", None, 0),
    ("post", 1440, 0),
    ("post", 4320, 0),
    ("live", 15, 30),
    ("post", 1440, 4320),
    ("post", 4320, 10080),
]
"""With the minutes for a turn, and in reserve. A lobby's menu gives the index."""
NO_PACK = "-"
LEVEL_NOTES = {
    "easy": "Lets some of its chances go by",
    "normal": "Plays by sound rules of thumb",
    "hard": "Looks ahead, and takes a moment over it",
}


async def lobby_screen(desk: Desk, table: Table) -> Screen:
    if not table.current:
        return Screen("This lobby is closed. /new opens another.")
    ruleset = await shown_ruleset(desk, table)
    manual = about(ruleset.game)
    names = {seat: ruleset.seats.get(seat, seat) for seat in table.seats}
    roster = [f"**{plain(name)}**: {holders(table, seat)}" for seat, name in names.items()]
    roster += [f"-# {person(user)} has not accepted yet." for user in table.invited]
    heading = f"## {plain(manual.title)}\n{plain(manual.blurb)}\n-# {plain(manual.credit)}"
    screen = Screen("\n".join([heading, *roster]))
    if table.status != "lobby":
        return screen.text(f"-# {plain(ruleset.scenario)} · {terms(table)}")

    if table.auction:
        return add_auction(screen, table, ruleset, table.auction)

    # The message is everybody's, so no button may speak to one seat's holder.
    seats = [
        Button(
            f"{'Accept' if people else 'Play'} {name}", component_id("seat", table.id, seat), Style.primary
        )
        for seat, name in names.items()
        if not (people := table.people_in(seat)) or set(people) & set(table.invited)
    ]
    screen.buttons(*seats, *[Button("Leave my seat", component_id("leave", table.id))] * bool(table.players))
    free = [
        Choice(seat, f"The computer plays {names[seat]}") for seat in names if table.seats[seat] != [COMPUTER]
    ]
    screen.select(component_id("computer", table.id), "Give a seat to the computer", free)
    if not table.fork:
        await _add_choices(screen, desk, table, ruleset)
    current = (table.pace, deadline_under(ruleset, table.pace, table.deadline_minutes), table.reserve_minutes)
    offered = {
        (pace, deadline_under(ruleset, pace, minutes), reserve): index
        for index, (pace, minutes, reserve) in enumerate(PACES)
    }
    paces = [
        Choice(str(index), pace_label(*pace), "", pace == current)
        for pace, index in sorted(offered.items(), key=lambda each: (each[0][0], each[0][1] or 0))
    ]
    screen.select(component_id("pace", table.id), pace_label(*current), paces)
    levels = [
        Choice(str(index), f"Computer: {level}", LEVEL_NOTES[level], level == table.level)
        for index, level in enumerate(LEVELS)
    ]
    screen.select(component_id("level", table.id), "The computer's level", levels)
    given = set(map(key_of, table.options))
    settings = "".join(
        f" · {name} {value}"
        for name, _, value in game_options(ruleset)
        if key_of(name) in given and not isinstance(value, bool)
    )
    advice = " New to this game? Choose the scenario **tutorial** above." * (
        "tutorial" in manual.scenarios and table.scenario != "tutorial"
    )
    story = f"{plain(manual.scenarios.get(table.scenario or '', ''))}{advice}"
    if table.fork:
        story = f"A fork of a finished game, from just after #{table.fork.seq}. It is not rated."
    if ruleset.bid:
        story += f"\n{plain(bids.worded(ruleset.game, ruleset.data, ruleset.bid))}"
    auctioned = (
        ruleset.game.bidding(ruleset.data) and not table.fork and len(auctions.teams(table, ruleset)) > 1
    )
    screen.text(
        f"{story}\n-# Opened by {person(table.host)}{plain(settings)}. The computer takes any seat left open."
    )
    return screen.buttons(
        Button("Start", component_id("start", table.id), Style.success),
        Button("How to play", component_id("primer", table.id)),
        Button(
            f"Hints: {'on' if table.hints else 'off'}", component_id("hints", table.id, int(not table.hints))
        ),
        *[Button("Auction the sides", component_id("auction", table.id, 1))] * bool(auctioned),
        Button("Close", component_id("close", table.id)),
    )


async def _add_choices(screen: Screen, desk: Desk, table: Table, ruleset: Ruleset) -> None:
    """What is played."""
    manual = about(ruleset.game)
    games = [
        Choice(game.id, about(game).title, about(game).blurb, game.id == table.game)
        for game in installed_games()
    ]
    screen.select(component_id("choose", table.id, "game"), "Game", games if len(games) > 1 else [])
    scenarios = [
        Choice(name, f"Scenario: {name}", note, name == table.scenario)
        for name, note in manual.scenarios.items()
    ]
    screen.select(component_id("choose", table.id, "scenario"), "Scenario", scenarios)
    packs = [
        Choice(pack.name, f"Pack: {pack.name}", pack.about, pack.name == table.pack)
        for pack in await servers.packs(desk.db, table.server_id)
        if pack.game == table.game
    ]
    if packs or table.pack:
        screen.select(
            component_id("choose", table.id, "pack"), "House rules", [Choice(NO_PACK, "No pack"), *packs]
        )
    options = game_options(ruleset)
    switches = [Choice(name, name, note, value) for name, note, value in options if isinstance(value, bool)]
    screen.select(component_id("options", table.id), "Optional rules", switches, 0, limits.SELECT_OPTIONS)
