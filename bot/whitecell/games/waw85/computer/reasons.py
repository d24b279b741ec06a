"""Why the computer would give an order, for `/hint`. A unit's action is explained from its appraisal."""

from whitecell.games.waw85.assault import dice
from whitecell.games.waw85.computer import staff
from whitecell.games.waw85.computer.appraisal import Appraisal
from whitecell.games.waw85.computer.doctrine import Doctrine
from whitecell.games.waw85.computer.gunnery import hit_chance
from whitecell.games.waw85.computer.sand_table.orders import plays
from whitecell.games.waw85.computer.sand_table.reasons import grounds
from whitecell.games.waw85.field import Field
from whitecell.games.waw85.fire.direct import choose_shot
from whitecell.games.waw85.fire.shots import Stance, stance_of
from whitecell.games.waw85.movement.paths import route
from whitecell.games.waw85.state import SeatView
from whitecell.kits.hexes.grid import Hex

_PLAIN = {
    "place": "Each unit goes where its cover, its field of fire and the objectives add up best.",
    "leader": "The other unit in his hex is in better shape to use him.",
    "strike": "This strike promises the most harm, and none to your own units worth the name.",
    "shell": "Of the hexes that can be spotted, this one promises the most harm.",
    "advance": "The free advance reaches a better hex, and draws no fire.",
    "unload": "The goal or the enemy is near, and troops are safer on foot.",
    "load": "The goal is too far to walk, and no enemy is near.",
    "mode": "Gunships hover or fly to fire, transports land at their goal, and the rest keep low.",
    "drop": "That is the most open ground near an objective, so drifting costs least.",
    "breach": "The mines bar the way to the objective.",
    "clear": "The rubble cuts a road, and the engineers have nothing better to do.",
    "bridge": "A bridge here shortens the way to the objective.",
    "exit": "The scenario wants this unit off the map.",
    "spread": "That hex widens it, and holds none of your units.",
    "reload": "The missiles are of no use until they are reloaded.",
    "air": "That hex offers the most harm for the least anti-aircraft fire.",
    "activate": "It is your strongest formation.",
    "jam": "It is the enemy's strongest formation.",
    "end": "The other units are better where they are, concealed and ready for opportunity fire.",
    "done": "What the bot has made ready is sound.",
}
_STAFF_WORK = {
    "fire": "its dice add most to a shot",
    "rally": "it helps a rally",
    "spotting": "it can spot for your artillery",
}


def reason(view: SeatView, text: str, doctrine: Doctrine) -> str | None:
    field, (verb, *words) = Field(view), text.split()
    if verb == "hq":
        merits = staff.hosts(field, doctrine)[words[0]]
        more = "".join(f", and {why}" for kind, why in _STAFF_WORK.items() if merits.get(kind, 0) > 0)
        return f"With {words[0]} the HQ keeps the formation in command{more}."
    if verb == "fire" and field.units[words[0]].formation == field.state.active:
        shot = _shot(field, stance_of(field, words[0]), words[2])
        return f"{shot} That is worth more than moving, or keeping its opportunity fire."
    if verb == "move":
        name, *path = words[: words.index("fire") if "fire" in words else None]
        if "fire" not in words:
            return _grounds(field, name, doctrine) or _move(Appraisal(field, name, doctrine), path[-1])
        shot = _shot(field, Stance(name, path[-1], route(field, [name], path).spent[name]), words[-1])
        return f"{shot} {_grounds(field, name, doctrine) or _aim(Appraisal(field, name, doctrine))}"
    if verb == "assault":
        stack = words[0].split(",")
        look, target = Appraisal(field, stack[0], doctrine), words[-1]
        origin = words[-2] if words[2:] else look.here
        win = dice.outlook(field, dice.clash(field, stack, origin, target)).win
        aim = _grounds(field, stack[0], doctrine) or _aim(look)
        return f"An assault allows no saves, and this one takes the hex {win:.0%} of the time. {aim}"
    return _PLAIN.get(verb)


def _grounds(field: Field, name: str, doctrine: Doctrine) -> str:
    """The sand table's, if the order was its own. A move that follows an unloading is not."""
    own = plays(field, name, doctrine) and not field.units[name].done
    return (grounds(field, name) or "No other order is worth as much.") if own else ""


def _shot(field: Field, stance: Stance, target: str) -> str:
    chance = hit_chance(field, choose_shot(field, stance, target, None))
    return f"From {stance.hex}, {stance.name}'s best shot is at {target}: {chance:.0%} to hurt it."


def _aim(look: Appraisal) -> str:
    if not (title := look.goal.title):
        return f"Its goal is {look.field.atlas.label(look.goal.hex)}."
    enough = title in look.aims and len(look.aims) < len(look.field.state.objectives)
    plan = f" Holding {' and '.join(sorted(look.aims))} is enough to win." * enough
    return f"Its task is to {'hold' if look.goal.held else 'take'} {title}.{plan}"


def _move(look: Appraisal, hex_: Hex) -> str:
    """By whichever part of the hex's worth gains most."""
    before, after, doctrine = look.view(look.here), look.view(hex_), look.doctrine
    prize = look.prizes.get(hex_, 0)
    gains = {
        "is in an objective": prize,
        "makes the best progress for its risk": look.progress(hex_) - prize - look.progress(look.here),
        "is safer from the enemy's next attacks": doctrine.caution
        * look.worth
        * (before.danger - after.danger),
        "has a better field of fire": doctrine.overwatch * (after.shot - before.shot),
    }
    return f"{hex_} {max(gains, key=gains.__getitem__)}. {_aim(look)}"
