"""Why the computer would give a text, for `/hint`. It reads the plan off the position that follows."""

from whitecell.engine import names
from whitecell.games.east_west.combat import odds
from whitecell.games.east_west.combat.battle import full_totals
from whitecell.games.east_west.computer.doctrine import NORMAL
from whitecell.games.east_west.computer.march import is_harvesting
from whitecell.games.east_west.computer.timing import candidates, is_too_soon
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, Side
from whitecell.games.east_west.state import CodeKind, Mission, SeatView
from whitecell.games.east_west.strikes import effects
from whitecell.games.east_west.strikes.air import raided
from whitecell.games.east_west.turn.stages import Operations
from whitecell.games.east_west.victory import is_prize

MOST_NAMED = 3
GOOD_ODDS = 2
_PLAIN = {
    "code": "Random codes are the hardest to guess.",
    "guess": "This guess does most to break the code, going by the codes that still fit the replies so far.",
    "place": "Bases stand back from raids, and the troops are placed for whoever strikes the first blow.",
    "control": "It puts most weight where convoys are sailing.",
    "fire": "No other launcher has a target that is worth a shot.",
    "advance": "The emptied hex is better ground to hold, or a town that you can score.",
    "retreat": "Your own units keep to safe ground, and the enemy's are kept out of your rear.",
    "done": "Nothing more here is worth its risk.",
}
_BETTER_LATER = {
    "attack": "this one does most when it cancels the enemy's favourable line",
    "defence": "this one does most while your own attack code is safe",
}
_LINES = {
    "favourable": " You know the enemy's defence code, so most strikes will hit.",
    "unfavourable": " The enemy knows your attack code, so few strikes will hit.",
}


def reason(view: SeatView, text: str) -> str | None:
    field, side, lines = Field(view).copy(), SEATS[view.seat], [line.split() for line in text.splitlines()]
    verbs = {words[0] for words in lines}
    if verbs & {"missile", "bomb", "intercept"}:
        return _strikes(field, side, lines)
    if "attack" in verbs:
        return _attack(field, side, lines[0])
    if isinstance(view.step, Operations) and view.step.moving:
        return _moves(field, side, view.step.moving, lines)
    if "guess" in verbs and (why := _biding(field, side, lines[0])):
        return why
    return _PLAIN.get(lines[0][0])


def _biding(field: Field, side: Side, words: list[str]) -> str | None:
    kind: CodeKind = "attack" if words[1] == "attack" else "defence"
    left = candidates(field, field.state.codes[ENEMY[side]][kind])
    if words[2] in left or not is_too_soon(field, side, kind):
        return None
    return f"This guess is sure to miss. A code stays broken only for a while, and {_BETTER_LATER[kind]}."


def _strikes(field: Field, side: Side, lines: list[list[str]]) -> str:
    missions = [
        Mission(side, words[1], "missile", words[3], "nbc" in words[4:])
        if words[0] == "missile"
        else Mission(side, words[3], "bomber", words[1], "nbc" in words[4:])
        for words in lines
        if words[0] in ("missile", "bomb")
    ]
    patrols, parts = {words[1] for words in lines if words[0] == "intercept"}, []
    if missions:
        first, atlas = missions[0], field.atlas
        rows = effects.targets_in(field, side, first.target)
        struck = [name for units in rows.values() for name in units]
        struck += ["the town"] * effects.town_at_stake(field, side, first.target)
        chance = max(map(effects.aim(field, first).chance, rows))
        parts.append(
            f"The best target is {atlas.label(first.target)}: {chance:.0%} to hit {names.listing(struck)}."
            + _LINES.get(effects.line_for(field.state, side), "")
        )
        parts += ["The bombers fly together, so that one escort covers them all."] * (first.target in patrols)
    if any(each.nbc for each in missions):
        paid = any(effects.pays_for_nbc(field, each) for each in missions)
        parts.append(
            "NBC gains more than its fine." if paid else "The enemy used NBC first, so yours is free."
        )
    if patrols.difference(raided(field, side), (each.target for each in missions)):
        parts.append("The interceptors meet the raids that they can stop.")
    return " ".join(parts)


def _attack(field: Field, side: Side, words: list[str]) -> str:
    target, units = words[1], " ".join(words[3:]).split(", ")
    attack, defence = full_totals(field, units, target)
    column = odds.column_for(field.data, attack, defence)
    assert column
    town = " It also drives the enemy from a town." * (target in field.atlas.towns)
    return f"{attack} against {defence} is {column.name}: {odds.chances(column)}. No attack gains more.{town}"


def _moves(field: Field, side: Side, maps: list[str], lines: list[list[str]]) -> str:
    atlas, parts = field.atlas, []
    for words in lines:
        if words[0] in ("move", "sail", "drop"):
            field.put(words[1], words[-1])
    attacks = []
    for hex_ in field.stacks:
        if (
            field.holder(hex_) != side
            and atlas.map_of[hex_] in maps
            and (able := odds.attackers_of(field, hex_))
        ):
            attack, defence = full_totals(field, able, hex_)
            attacks += [(-defence, hex_, attack)] * (attack >= GOOD_ODDS * defence)
    if named := [
        f"{atlas.label(hex_)} at up to {attack} to {-less}" for less, hex_, attack in sorted(attacks)
    ]:
        parts.append(f"It masses against {names.listing(named, most=MOST_NAMED)}.")
    held = [hex_ for hex_ in field.manned(side) if atlas.map_of[hex_] in maps and is_prize(field, side, hex_)]
    if held:
        towns = sorted(atlas.names[each] for each in held)
        parts.append(f"It stands in {names.listing(towns, most=MOST_NAMED)} to score.")
    if field.state.turn == field.data.turns:
        parts.append("The rest spread out, since a town that only one side can reach is half a point.")
    elif all(is_harvesting(field, NORMAL, side, map_) for map_ in maps):
        parts.append("Towns now matter more than the enemy's army, so the rest make for them.")
    else:
        parts.append(
            "The enemy's army comes first, so the rest close on it, but keep out of its best attacks."
        )
    return " ".join(parts)
